import { type ReactNode, useState } from 'react';
import type { GameFormat } from '@/lib/game/state';
import { TOTAL_ROUNDS } from '@/lib/limits';
import { OpenCorrespondenceGameDocument, OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { NumberField } from '@/ui/shared/kit/fields';
import { Segmented } from '@/ui/shared/kit/segmented';
import { gamePath } from '@/ui/shared/games/game-path';
import { StartForm, SubmitButton } from '../start/start-form';
import { LiveSettingsFields, liveSettingsIn } from './live-settings';
import { OpponentField } from './opponent-field';

const FORMATS = [
  { value: 'LIVE', label: 'Live' },
  { value: 'CORRESPONDENCE', label: 'Correspondence' },
] as const;

export function ChallengeForm({ challenged = '' }: { challenged?: string }): ReactNode {
  const send = useSend();
  const [opponent, setOpponent] = useState(challenged);
  const [format, setFormat] = useState<GameFormat>('LIVE');

  async function start(fields: FormData): Promise<string> {
    if (format === 'LIVE') {
      const settings = { ...liveSettingsIn(fields), opponent, listed: false };
      return gamePath((await send(OpenLiveGameDocument, settings)).newLiveGame);
    }
    const totalRounds = Number(fields.get('totalRounds'));
    return gamePath((await send(OpenCorrespondenceGameDocument, { opponent, totalRounds })).newGame);
  }

  return (
    <StartForm start={start} returnTo={`/lobby?${new URLSearchParams({ challenge: opponent })}`}>
      <OpponentField value={opponent} onChange={setOpponent} />
      <Segmented label="Format" options={FORMATS} value={format} onChange={setFormat} />
      {format === 'LIVE' ? (
        <LiveSettingsFields />
      ) : (
        <NumberField
          label="Rounds"
          name="totalRounds"
          hint="Each of you fills them in your own time. All are revealed at the end."
          defaultValue={3}
          {...TOTAL_ROUNDS}
        />
      )}
      <SubmitButton variant="primary">Send the challenge</SubmitButton>
    </StartForm>
  );
}
