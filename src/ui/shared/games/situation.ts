import type { Translate } from '#words';
import { word, type Wording } from '@/lib/reasons/entry';
import { SITUATIONS } from '@/lib/reasons/situations';
import type { SituationFragment } from '../api/generated/graphql';

/** Nothing, for a reason that only a newer server knows. */
export function describeSituation(t: Translate, { reason, values }: SituationFragment): string {
  const wording = (SITUATIONS as Record<string, Wording>)[reason];
  return wording ? word(wording, values, t) : '';
}
