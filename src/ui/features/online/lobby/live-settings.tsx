import type { ReactNode } from 'react';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import { ROUND_SECONDS, SCORE_LIMIT } from '@/lib/limits';
import { NumberField } from '@/ui/shared/kit/fields';

export function LiveSettingsFields(): ReactNode {
  const { scoreLimit, roundSeconds } = DEFAULT_LIVE_SETTINGS;
  return (
    <div className="grid grid-cols-2 items-end gap-3">
      <NumberField label="Score limit" name="scoreLimit" defaultValue={scoreLimit} {...SCORE_LIMIT} />
      <NumberField
        label="Seconds a round"
        name="roundSeconds"
        defaultValue={roundSeconds}
        {...ROUND_SECONDS}
      />
    </div>
  );
}

export function liveSettingsIn(fields: FormData): typeof DEFAULT_LIVE_SETTINGS {
  return { scoreLimit: Number(fields.get('scoreLimit')), roundSeconds: Number(fields.get('roundSeconds')) };
}
