export interface Range {
  min: number;
  max: number;
}

export const SCORE_LIMIT = { min: 1, max: 99 } satisfies Range;
export const TOTAL_ROUNDS = { min: 1, max: 99 } satisfies Range;
export const LONG_MATCH_ROUNDS = { min: 1, max: 1000 } satisfies Range;
export const LAST_ROUNDS = { min: 0, max: LONG_MATCH_ROUNDS.max } satisfies Range;
export const ROUND_SECONDS = { min: 1, max: 60 } satisfies Range;
export const PAGE_SIZE = { min: 1, max: 100 } satisfies Range;
export const NAME_LENGTH = { min: 1, max: 24 } satisfies Range;
export const PASSWORD_LENGTH = { min: 8, max: 200 } satisfies Range;

export const MAX_UNFINISHED_GAMES = 100;
export const MAX_UNANSWERED_CHALLENGES = 3;
export const MAX_INCOMING_CHALLENGES = 20;
export const LOBBY_LIST_LENGTH = 50;
