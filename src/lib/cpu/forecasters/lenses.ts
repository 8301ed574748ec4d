import { type Move, rotate, stepsBetween, type Turn } from '../moves';

/** A way of seeing a round: as one of a few symbols. */
export interface Lens {
  symbols: number;
  see(turn: Turn, previous: Turn): number;
}

const step = (turn: Turn, previous: Turn): Move => stepsBetween(previous.opponent, turn.opponent);
const outcome = (turn: Turn): Move => stepsBetween(turn.own, turn.opponent);

export const LENSES = {
  theirs: { symbols: 3, see: (turn) => turn.opponent },
  ours: { symbols: 3, see: (turn) => turn.own },
  both: { symbols: 9, see: (turn) => turn.own * 3 + turn.opponent },
  steps: { symbols: 3, see: step },
  outcomes: { symbols: 3, see: outcome },
  stepsAndOutcomes: { symbols: 9, see: (turn, previous) => step(turn, previous) * 3 + outcome(turn) },
} satisfies Record<string, Lens>;

/** The move that the next one is measured from. "One up from their last" is one habit, not three. */
export type Anchor = (turn: Turn) => Move;

export const ANCHORS = {
  rock: () => 0,
  theirs: (turn) => turn.opponent,
  ours: (turn) => turn.own,
  sum: (turn) => rotate(turn.own, turn.opponent),
} satisfies Record<string, Anchor>;

/** Is told each round in turn, and answers with a number for the situation that the game is now in. */
export type Context = (turn: Turn) => number;

/** The last few rounds, seen through a lens. */
export function lastRounds(length: number, lens: Lens): Context {
  const situations = lens.symbols ** length;
  let situation = 0;
  let previous: Turn | undefined;
  return (turn) => {
    situation = (situation * lens.symbols + lens.see(turn, previous ?? turn)) % situations;
    previous = turn;
    return situation;
  };
}

/** The place in a bar of so many beats, for players who keep a rhythm. */
export function beatOf(beats: number): Context {
  let beat = 0;
  return () => (beat = (beat + 1) % beats);
}
