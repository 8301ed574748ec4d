import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { LONG_MATCH_ROUNDS, ROUND_SECONDS, SCORE_LIMIT } from '@/lib/limits';
import { Checkbox, NumberField } from '../kit/fields';
import { Segmented } from '../kit/segmented';

const LENGTHS = [
  { value: 'score', label: 'shared.toAScore' },
  { value: 'rounds', label: 'shared.longMatch' },
] as const;

type Defaults = Record<'scoreLimit' | 'roundSeconds', number>;

export function LiveSettingsFields({ scoreLimit, roundSeconds }: Defaults): ReactNode {
  const t = useTranslations();
  const [length, setLength] = useState<'score' | 'rounds'>('score');
  return (
    <>
      <Segmented label={t('shared.length')} options={LENGTHS} value={length} onChange={setLength} />
      <div className="grid grid-cols-2 items-end gap-3">
        {length === 'score' ? (
          <NumberField
            key={length}
            label={t('shared.scoreLimit')}
            name="scoreLimit"
            defaultValue={scoreLimit}
            {...SCORE_LIMIT}
          />
        ) : (
          <NumberField
            key={length}
            label={t('shared.rounds')}
            name="totalRounds"
            defaultValue={100}
            {...LONG_MATCH_ROUNDS}
          />
        )}
        <NumberField
          label={t('shared.secondsARound')}
          name="roundSeconds"
          defaultValue={roundSeconds}
          {...ROUND_SECONDS}
        />
      </div>
    </>
  );
}

export function FriendlyField({ defaultChecked }: { defaultChecked?: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <Checkbox
      name="friendly"
      label={t('shared.friendly')}
      hint={t('shared.friendlyHint')}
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
