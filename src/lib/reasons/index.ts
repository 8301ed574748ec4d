import { ACCOUNT_REASONS } from './accounts';
import { BOT_REASONS } from './bots';
import { CLUB_REASONS } from './clubs';
import { GAME_REASONS } from './games';
import { REQUEST_REASONS } from './requests';
import { TOURNAMENT_REASONS } from './tournaments';

/** Every reason for refusing. A released reason keeps its name, code and values. Their words are in `messages/`. */
export const REASONS = {
  ...GAME_REASONS,
  ...TOURNAMENT_REASONS,
  ...CLUB_REASONS,
  ...BOT_REASONS,
  ...ACCOUNT_REASONS,
  ...REQUEST_REASONS,
};

export type Reason = keyof typeof REASONS;
export type ValuesOf<R extends Reason> = NonNullable<(typeof REASONS)[R]['values']>;
