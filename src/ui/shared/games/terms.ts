import type { Translate } from '#words';

type LiveTerms = Record<'scoreLimit' | 'totalRounds' | 'roundSeconds', number | null>;

export function liveTerms(
  t: Translate,
  { scoreLimit, totalRounds: rounds, roundSeconds: seconds }: LiveTerms,
): string {
  return rounds === null
    ? t('First to {scoreLimit}, {seconds} s a round', { scoreLimit, seconds })
    : t('{rounds, plural, one {# round} other {# rounds}}, {seconds} s a round', { rounds, seconds });
}
