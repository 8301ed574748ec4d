import type { Seat } from '../../seats';
import type { GameResult } from '../results';
import {
  type Entrant,
  entrantOf,
  type Match,
  type RunningTournament,
  seatOf,
  type TournamentState,
} from '../state';

/** What the rules take from outside. */
export interface World {
  now: Date;
  newGameId: () => string;
}

/** An entrant as the table shows them. */
export interface TableRow extends Entrant {
  /** Null before the start, for someone removed, and in a knockout for whoever may yet go further. */
  readonly rank: number | null;
  readonly out: boolean;
  readonly fans: number;
  readonly cheersFor: number | null;
  /** Their latest, settled or not. */
  readonly match: Match | null;
}

/** All that differs between formats. */
export interface Format {
  /** Null for a format that has no clock. */
  defaultMinutes: number | null;
  /** Whether those who are not playing cheer for someone who is. */
  hasFans: boolean;
  stageCount(entrants: number): number;
  /** Whether someone who joins after the start can still play. */
  admitsLate(tournament: RunningTournament): boolean;
  /** Takes in the result of a match's game. */
  settle(tournament: RunningTournament, match: Match, result: GameResult, now: Date): RunningTournament;
  /** Takes one step, such as pairing players or finishing. Gives the same tournament if it must wait. */
  proceed(tournament: RunningTournament, world: World): TournamentState;
  /** Puts the field in order, best first, with places. */
  rank(tournament: TournamentState, rows: TableRow[]): TableRow[];
  /** The matches that a screen shows, given the ranked table. */
  featured(tournament: TournamentState, table: TableRow[]): Match[];
}

/** A player that the server moves takes the second seat, as in every game. */
export function newMatch(
  tournament: RunningTournament,
  slot: number,
  one: number,
  other: number | null,
): Match {
  const [firstId, secondId] =
    other !== null && entrantOf(tournament, one)?.isServerPlayer ? [other, one] : [one, other];
  const unsettled = { gameId: null, outcome: null, winnerId: null, scores: null };
  return { stage: tournament.stage, slot, firstId, secondId, ...unsettled, forfeits: [null, null] };
}

export function withMatch(tournament: RunningTournament, next: Match): RunningTournament {
  const isSame = ({ stage, slot }: Match): boolean => stage === next.stage && slot === next.slot;
  return { ...tournament, matches: tournament.matches.map((match) => (isSame(match) ? next : match)) };
}

export function withPlayers(
  tournament: RunningTournament,
  match: Match,
  change: (player: Entrant, seat: Seat) => Partial<Entrant>,
): RunningTournament {
  const entrants = tournament.entrants.map((entrant) => {
    const seat = seatOf(match, entrant.userId);
    return seat === null ? entrant : { ...entrant, ...change(entrant, seat) };
  });
  return { ...tournament, entrants };
}

/** Gives places to rows that are in order. Removed entrants have none, and go last. */
export function numbered(rows: TableRow[]): TableRow[] {
  const placed = rows.filter(({ status }) => status !== 'REMOVED');
  const removed = rows.filter(({ status }) => status === 'REMOVED');
  return [...placed.map((row, index) => ({ ...row, rank: index + 1 })), ...removed];
}
