import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameFormat } from '@/lib/game/state';
import { TOTAL_ROUNDS } from '@/lib/limits';
import { msg } from '@/lib/words/message';
import { OpenCorrespondenceGameDocument, OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { FriendlyField, LiveSettingsFields, liveSettingsIn } from '@/ui/shared/games/live-settings';
import { NumberField } from '@/ui/shared/kit/fields';
import { Segmented } from '@/ui/shared/kit/segmented';
import { gamePath } from '@/ui/shared/games/game-path';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';

import { OpponentField } from './opponent-field';

const FORMATS = [
  { value: 'LIVE', label: msg('Live') },
  { value: 'CORRESPONDENCE', label: msg('Correspondence') },
] as const;

/** `challenged` is the name in the address, if that is what opened the form. */
export function ChallengeForm({ challenged }: { challenged: string | null }): ReactNode {
  const t = useT();
  const live = useAction(OpenLiveGameDocument);
  const correspondence = useAction(OpenCorrespondenceGameDocument);
  const [opponent, setOpponent] = useState(challenged ?? '');
  const [format, setFormat] = useState<GameFormat>('LIVE');

  async function start(fields: FormData): Promise<string | null> {
    if (format === 'LIVE') {
      const opened = await live.send({ ...liveSettingsIn(fields), opponent, listed: false });
      return opened && gamePath(opened.newLiveGame);
    }
    const opened = await correspondence.send({
      opponent,
      totalRounds: Number(fields.get('totalRounds')),
      friendly: fields.has('friendly'),
    });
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
      <Segmented label={t('Format')} options={FORMATS} value={format} onChange={setFormat} />
      {format === 'LIVE' ? (
        <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      ) : (
        <NumberField
          label={t('Rounds')}
          name="totalRounds"
          hint={t('Each of you fills them in your own time. All are revealed at the end.')}
          defaultValue={3}
          {...TOTAL_ROUNDS}
        />
      )}
      <FriendlyField />
      <SubmitButton variant="primary">{t('Send the challenge')}</SubmitButton>
    </StartForm>
  );
}
