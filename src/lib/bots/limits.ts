export const MATCH_ROUNDS = 1000;
export const MAX_SOURCE_BYTES = 50_000;
export const MEMORY_MB = 32;

/** A step is a call, a branch or a turn of a loop. Top-level code counts towards the first throw. */
export const STEPS_A_THROW = 2_000_000;
export const STEPS_A_MATCH = 20_000_000;

/** What is kept of a bot's `console.log` in one match. */
export const MAX_LOG_LINES = 1000;
export const MAX_TEXT_LENGTH = 300;

export const SEED_LENGTH = 24;

export const MAX_BOTS = 10;
export const LEAGUE_SIZE = 100;
/** Matches grow as the square of this. On the site, it leaves room for newcomers who are still being placed. */
export const MAX_LEAGUE_ENTRIES = 200;

/** The last resort, for work that no step counts. */
export const STALL_MS = 10_000;
/** A version that has had to be ended so often is not run again. */
export const MAX_STALLS = 3;
