import type { Game } from './game';

/** A state of a game, placed on the clock of `performance.now()`. The device's date plays no part. */
export interface Snapshot {
  game: Game;
  receivedAt: number;
  /** Null when no round is open, and for the state that came with the page, whose age is unknown. */
  deadline: number | null;
  /** How many rounds were over when the first news came. The Back button can bring a page that knows of fewer. */
  pastRounds?: number;
  /** News came whose rounds do not join on to those held, so the whole game has to be fetched. */
  behind?: boolean;
}

/** Two readings of one deadline differ by about this much on the way. */
const JITTER_MS = 250;

/** States come by socket and as answers to moves, in any order. */
export function withNews(held: Snapshot, news: Game, receivedAt: number): Snapshot {
  // Just after signing up or out, the old socket still answers for someone else.
  const forAnother = held.game.mySeat !== null && news.mySeat === null;
  if (forAnother || news.version < held.game.version) return held;
  const earlier = (news.rounds[0]?.number ?? 1) - 1;
  if (earlier > held.game.rounds.length) return { ...held, behind: true };
  const game = { ...news, rounds: [...held.game.rounds.slice(0, earlier), ...news.rounds] };
  const pastRounds = held.pastRounds ?? game.rounds.length;
  return { game, receivedAt, pastRounds, deadline: deadlineOf(held, game, receivedAt) };
}

function deadlineOf(held: Snapshot, game: Game, receivedAt: number): number | null {
  if (game.remainingMs === null) return null;
  const reading = receivedAt + game.remainingMs;
  if (held.deadline === null || game.currentRound !== held.game.currentRound) return reading;
  // A reading can only be late, by the time it travelled, unless the round has started afresh.
  const drift = reading - held.deadline;
  const restarted = drift > JITTER_MS && game.version > held.game.version;
  return restarted || drift < -JITTER_MS ? reading : held.deadline;
}
