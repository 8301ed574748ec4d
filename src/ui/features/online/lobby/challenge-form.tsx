import { type ReactNode, useState } from 'react';
import type { GameFormat } from '@/lib/game/state';
import { TOTAL_ROUNDS } from '@/lib/limits';
import { OpenCorrespondenceGameDocument, OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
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

/** `challenged` is the name in the address, if that is what opened the form. */
export function ChallengeForm({ challenged }: { challenged: string | null }): ReactNode {
  const live = useAction(OpenLiveGameDocument);
  const correspondence = useAction(OpenCorrespondenceGameDocument);
  const [opponent, setOpponent] = useState(challenged ?? '');
  const [format, setFormat] = useState<GameFormat>('LIVE');

  async function start(fields: FormData): Promise<string | null> {
    if (format === 'LIVE') {
      const opened = await live.send({ ...liveSettingsIn(fields), opponent, listed: false });
      return opened && gamePath(opened.newLiveGame);
    }
    const opened = await correspondence.send({ opponent, totalRounds: Number(fields.get('totalRounds')) });
    return opened && gamePath(opened.newGame);
  }

  return (
    <StartForm
      start={start}
      action={format === 'LIVE' ? live : correspondence}
      // Or else Back would lead to this form again.
      replace={challenged !== null}
      returnTo={`/lobby?${new URLSearchParams({ challenge: opponent })}`}
    >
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
