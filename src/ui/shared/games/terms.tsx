import { mapValues } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import type { MessageKey, Translate } from '@/lib/words/catalogue';
import type { SituationFragment } from '../api/generated/graphql';
import { nameTag, nameText } from '../players/name';

type LiveTerms = Record<'scoreLimit' | 'totalRounds' | 'roundSeconds', number | null>;

export function liveTerms(
  t: Translate,
  { scoreLimit, totalRounds: rounds, roundSeconds: seconds }: LiveTerms,
): string {
  return rounds === null
    ? t('shared.scoreTerms', { scoreLimit: scoreLimit ?? '', seconds: seconds ?? '' })
    : t('shared.roundsTerms', { rounds, seconds: seconds ?? '' });
}

/** For plain text. Every string among the values is a name. A reason that only a newer server knows gives nothing. */
export function describeSituation(t: Translate, { reason, values }: SituationFragment): string {
  const key = `situations.${reason}` as MessageKey;
  const filled = mapValues(values, (value) =>
    typeof value === 'string' ? () => isolate(nameText(t, value)) : value,
  );
  return t.has(key) ? t.markup(key, filled) : '';
}

export function Situation({ of: { reason, values } }: { of: SituationFragment }): ReactNode {
  const t = useTranslations();
  const key = `situations.${reason}` as MessageKey;
  const filled = mapValues(values, (value) => (typeof value === 'string' ? nameTag(value) : value));
  return t.has(key) && t.rich(key, filled);
}
