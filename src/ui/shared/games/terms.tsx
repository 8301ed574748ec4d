import { mapValues } from 'es-toolkit';
import type { ReactNode } from 'react';
import { type Translate, useT } from '#words';
import { SITUATIONS } from '@/lib/reasons/situations';
import type { Message } from '@/lib/words/message';
import type { SituationFragment } from '../api/generated/graphql';
import { Name, nameText } from '../players/name';

type LiveTerms = Record<'scoreLimit' | 'totalRounds' | 'roundSeconds', number | null>;

export function liveTerms(
  t: Translate,
  { scoreLimit, totalRounds: rounds, roundSeconds: seconds }: LiveTerms,
): string {
  return rounds === null
    ? t('First to {scoreLimit}, {seconds} s a round', { scoreLimit, seconds })
    : t('{rounds, plural, one {# round} other {# rounds}}, {seconds} s a round', { rounds, seconds });
}

/** Undefined for a reason that only a newer server knows. */
function wordingOf({ reason }: SituationFragment): Message<unknown> | undefined {
  return (SITUATIONS as Record<string, Message<unknown>>)[reason];
}

/** For plain text. Among a situation's values, every string is a name. */
export function describeSituation(t: Translate, situation: SituationFragment): string {
  const wording = wordingOf(situation);
  const values = mapValues(situation.values, (value) =>
    typeof value === 'string' ? nameText(t, value) : value,
  );
  return wording ? t(wording, values) : '';
}

export function Situation({ of: situation }: { of: SituationFragment }): ReactNode {
  const t = useT();
  const wording = wordingOf(situation);
  const values = mapValues(situation.values, (value) =>
    typeof value === 'string' ? <Name>{value}</Name> : value,
  );
  return wording && t.rich(wording, values);
}
