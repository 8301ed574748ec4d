import { ACCOUNT_REASONS } from './accounts';
import type { ValuesFor } from './entry';
import { GAME_REASONS } from './games';
import { LIST_REASONS } from './lists';
import { MODERATION_REASONS } from './moderation';
import { NAME_REASONS } from './names';
import { OUTAGE_REASONS } from './outages';
import { REQUEST_REASONS } from './requests';
import { TOURNAMENT_REASONS } from './tournaments';

/** Every reason for refusing, with its code and its English. A released reason keeps its name, code and values. */
export const REASONS = {
  ...GAME_REASONS,
  ...TOURNAMENT_REASONS,
  ...NAME_REASONS,
  ...LIST_REASONS,
  ...ACCOUNT_REASONS,
  ...MODERATION_REASONS,
  ...REQUEST_REASONS,
  ...OUTAGE_REASONS,
};

export type Reason = keyof typeof REASONS;
export type ValuesOf<R extends Reason> = ValuesFor<(typeof REASONS)[R]['say']>;
