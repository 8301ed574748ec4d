import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { LONG_MATCH_ROUNDS, ROUND_SECONDS, SCORE_LIMIT } from '@/lib/limits';
import { msg } from '@/lib/words/message';
import { Checkbox, NumberField } from '../kit/fields';
import { Segmented } from '../kit/segmented';

const LENGTHS = [
  { value: 'score', label: msg('To a score') },
  { value: 'rounds', label: msg('Long match') },
] as const;

export function LiveSettingsFields({
  scoreLimit,
  roundSeconds,
}: {
  scoreLimit: number;
  roundSeconds: number;
}): ReactNode {
  const t = useT();
  const [length, setLength] = useState<'score' | 'rounds'>('score');
  return (
    <>
      <Segmented label={t('Length')} options={LENGTHS} value={length} onChange={setLength} />
      <div className="grid grid-cols-2 items-end gap-3">
        {length === 'score' ? (
          <NumberField
            key={length}
            label={t('Score limit')}
            name="scoreLimit"
            defaultValue={scoreLimit}
            {...SCORE_LIMIT}
          />
        ) : (
          <NumberField
            key={length}
            label={t('Rounds')}
            name="totalRounds"
            defaultValue={100}
            {...LONG_MATCH_ROUNDS}
          />
        )}
        <NumberField
          label={t('Seconds a round')}
          name="roundSeconds"
          defaultValue={roundSeconds}
          {...ROUND_SECONDS}
        />
      </div>
    </>
  );
}

export function FriendlyField({ defaultChecked }: { defaultChecked?: boolean }): ReactNode {
  const t = useT();
  return (
    <Checkbox
      name="friendly"
      label={t('Friendly')}
      hint={t('It touches no record or rating.')}
      defaultChecked={defaultChecked}
    />
  );
}

interface LiveSettings {
  scoreLimit?: number;
  totalRounds?: number;
  roundSeconds: number;
  friendly: boolean;
}

export function liveSettingsIn(fields: FormData): LiveSettings {
  const length = fields.has('scoreLimit') ? 'scoreLimit' : 'totalRounds';
  return {
    [length]: Number(fields.get(length)),
    roundSeconds: Number(fields.get('roundSeconds')),
    friendly: fields.has('friendly'),
  };
}
