import type { Pair } from '../seats';

export type TournamentFormat = 'KNOCKOUT' | 'ROUND_ROBIN';
export type TournamentStatus = 'OPEN' | 'RUNNING' | 'FINISHED' | 'CANCELLED';
export type MatchOutcome = 'PLAYED' | 'BYE' | 'WALKOVER' | 'LOT';

/** GAVE_UP is for a player who showed up, and then resigned or let the game be abandoned. */
export type Forfeit = 'ABSENT' | 'GAVE_UP';

export interface Entrant {
  readonly userId: number;
  /** The order of joining until the start, and the order of the draw from then on. */
  readonly position: number;
  /** BARRED is for someone removed before the start, who is kept only so as to be kept out. */
  readonly status: 'ENTERED' | 'LEFT' | 'REMOVED' | 'BARRED';
}

export interface Match {
  readonly stage: number;
  /** From 0 in each stage. In a knockout, the winners of slots 2n and 2n + 1 meet in slot n. */
  readonly slot: number;
  readonly firstId: number;
  /** Null for a bye. */
  readonly secondId: number | null;
  /** Null if it was settled without a game. */
  readonly gameId: string | null;
  /** Null until it is settled, and the rest is blank until then. */
  readonly outcome: MatchOutcome | null;
  readonly winnerId: number | null;
  /** Null unless its game finished. */
  readonly scores: Pair<number> | null;
  readonly forfeits: Pair<Forfeit | null>;
}

/** What the host chooses. Exactly one of `scoreLimit` and `totalRounds` is null. */
export interface TournamentSettings {
  readonly name: string;
  readonly format: TournamentFormat;
  readonly scoreLimit: number | null;
  readonly totalRounds: number | null;
  readonly roundSeconds: number;
  readonly showUpSeconds: number;
  readonly friendly: boolean;
}

export interface TournamentState extends TournamentSettings {
  readonly code: string;
  readonly version: number;
  readonly hostId: number;
  /** Secret, as it decides the draw and every lot. */
  readonly seed: string;
  readonly status: TournamentStatus;
  /** 0 until the start. */
  readonly stage: number;
  /** When an open one lapses, or a pause between stages ends. */
  readonly dueAt: Date | null;
  /** The one that Play again made. */
  readonly nextCode: string | null;
  readonly createdAt: Date;
  /** By position. */
  readonly entrants: readonly Entrant[];
  /** By stage, then slot. */
  readonly matches: readonly Match[];
}

export function isOver({ status }: { status: TournamentStatus }): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

/** Everyone who takes part, or did. */
export function fieldOf({ entrants }: TournamentState): Entrant[] {
  return entrants.filter(({ status }) => status !== 'BARRED');
}

export function entrantOf({ entrants }: TournamentState, userId: number | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

export function playersOf({ firstId, secondId }: Match): number[] {
  return secondId === null ? [firstId] : [firstId, secondId];
}

/** The games that unsettled matches wait for. */
export function awaitedGames({ matches }: Pick<TournamentState, 'matches'>): string[] {
  return matches.flatMap(({ outcome, gameId }) => (outcome === null && gameId !== null ? gameId : []));
}

/** In place of the id of someone whom the host removed. No user has it. */
export const REMOVED_ENTRANT_ID = 0;
