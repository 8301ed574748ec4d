import type { Pair, Seat } from '../seats';

export type TournamentFormat = 'KNOCKOUT' | 'ROUND_ROBIN' | 'ARENA';
export type MatchOutcome = 'PLAYED' | 'BYE' | 'WALKOVER' | 'LOT';
export type PauseCause = 'HOST' | 'ABSENCE';

/** GAVE_UP is for a player who showed up, and then resigned or let the game be abandoned. */
export type Forfeit = 'ABSENT' | 'GAVE_UP';

/** Stands in for the id of someone whom the host removed. No user has it. */
export const REMOVED_ENTRANT_ID = 0;

/** An entrant's totals, which are added to as each match is settled. */
export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
  readonly forfeits: number;
  readonly netRounds: number;
  /** Wins in a row. */
  readonly run: number;
  /** Matches missed in a row. */
  readonly absences: number;
}

export interface Entrant {
  readonly userId: number;
  /** What this tournament calls them. Null stands for their name on the site. */
  readonly name: string | null;
  /** Such as the house. */
  readonly isServerPlayer: boolean;
  /** The order of joining until the start, and the order of the draw from then on. */
  readonly position: number;
  /** LATE came after entry had closed. BARRED was removed before playing, and is kept so as to be kept out. */
  readonly status: 'ENTERED' | 'LEFT' | 'REMOVED' | 'LATE' | 'BARRED';
  readonly score: Score;
  /** Away, until they say that they are back. */
  readonly resting: boolean;
  /** In an arena, the moment from which they can be paired. */
  readonly freeAt: Date | null;
  /** Whom a latecomer was given to cheer for. */
  readonly fanOf: number | null;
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
  /** Null until it is settled. */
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
  readonly listed: boolean;
  readonly clubId: string | null;
  /** Null in a format that has no clock. */
  readonly minutes: number | null;
  readonly startsAt: Date | null;
}

interface Basics extends TournamentSettings {
  readonly code: string;
  readonly version: number;
  readonly hostId: number;
  /** Secret, as it decides the draw and every lot. */
  readonly seed: string;
  readonly createdAt: Date;
  /** The latest to have begun, or 0. */
  readonly stage: number;
  /** By position. */
  readonly entrants: readonly Entrant[];
  /** By stage, then slot. A format may drop settled ones that its rules no longer need; they stay in storage. */
  readonly matches: readonly Match[];
}

export interface OpenTournament extends Basics {
  readonly status: 'OPEN';
}

export interface RunningTournament extends Basics {
  readonly status: 'RUNNING';
  readonly pause: { readonly cause: PauseCause; readonly since: Date } | null;
  /** How much time was left when the clock was last read. */
  readonly clock: { readonly leftMs: number; readonly readAt: Date } | null;
  /** Null except in the interval between two stages. */
  readonly nextStageAt: Date | null;
  /** Whether this stage has already paused itself, which it does only once. */
  readonly stageRecalled: boolean;
}

interface FinishedTournament extends Basics {
  readonly status: 'FINISHED';
  /** The one that Play again made. */
  readonly nextCode: string | null;
}

interface CancelledTournament extends Basics {
  readonly status: 'CANCELLED';
}

export type TournamentState = OpenTournament | RunningTournament | FinishedTournament | CancelledTournament;
export type TournamentStatus = TournamentState['status'];

export function isOver({ status }: { status: TournamentStatus }): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

export function finished(tournament: RunningTournament): TournamentState {
  return { ...tournament, status: 'FINISHED', nextCode: null };
}

export function nextCodeOf(tournament: TournamentState): string | null {
  return tournament.status === 'FINISHED' ? tournament.nextCode : null;
}

/** Everyone who has a place in the draw, even if they have left since. */
export function fieldOf({ entrants }: TournamentState): Entrant[] {
  return entrants.filter(({ status }) => status !== 'BARRED' && status !== 'LATE');
}

/** The ids of those in the field who have not left or been removed. */
export function presentIn({ entrants }: TournamentState): Set<number> {
  return new Set(entrants.filter(({ status }) => status === 'ENTERED').map(({ userId }) => userId));
}

export function entrantOf({ entrants }: TournamentState, userId: number | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

export function withEntrant<State extends TournamentState>(
  tournament: State,
  userId: number,
  change: (entrant: Entrant) => Partial<Entrant>,
): State {
  const entrants = tournament.entrants.map((one) =>
    one.userId === userId ? { ...one, ...change(one) } : one,
  );
  return { ...tournament, entrants };
}

export function playersOf({ firstId, secondId }: Match): number[] {
  return secondId === null ? [firstId] : [firstId, secondId];
}

export function seatOf({ firstId, secondId }: Match, userId: number | null): Seat | null {
  if (userId === null) return null;
  return userId === firstId ? 0 : userId === secondId ? 1 : null;
}

/** Neither player saw its game through, and it is yet to be replayed or given up. */
export function isDeserted({ outcome, forfeits }: Match): boolean {
  return outcome === null && forfeits[0] !== null;
}

/** Its game is waiting or being played, as far as the tournament knows. */
export function isUnderWay(match: Match): match is Match & { gameId: string; secondId: number } {
  return match.outcome === null && !isDeserted(match);
}

export function gamesUnderWay(matches: readonly Match[]): string[] {
  return matches.filter(isUnderWay).map(({ gameId }) => gameId);
}

/** Each player's latest match, settled or not. */
export function latestMatches({ matches }: TournamentState): Map<number, Match> {
  return new Map(matches.flatMap((match) => playersOf(match).map((userId) => [userId, match])));
}
