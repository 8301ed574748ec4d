/** What can be said of a game, with its values. A released reason keeps its name and values. */
interface Situations {
  AWAITING_OPPONENT: { host: string };
  CHALLENGED: { host: string; guest: string };
  AWAITING_READINESS: { host: string; guest: string };
  AWAITING_BOTH: { host: string; guest: string };
  AWAITING_ONE: { player: string };
  LEVEL: { round: number; score: number };
  LEADING: { round: number; leader: string; high: number; low: number };
  WON: { winner: string; loser: string; high: number; low: number };
  DRAWN: { host: string; guest: string; score: number };
  RESIGNED: { winner: string; loser: string };
  CANCELLED: Record<string, never>;
  ABANDONED: Record<string, never>;
  NOT_COMPLETED: Record<string, never>;
  FRIENDLY: Record<string, never>;
  VOIDED: Record<string, never>;
  PLAYED_TOO_OFTEN: { max: number };
}

export type Situation = { [R in keyof Situations]: { reason: R; values: Situations[R] } }[keyof Situations];
