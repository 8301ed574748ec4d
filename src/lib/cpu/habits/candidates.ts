import { WEAPONS } from '../../weapons';
import { type Move, MOVES, payoff, rotate, type Turn } from '../moves';

/** Something that a player might tend to do. Turns are from that player's side. */
export interface Candidate {
  /** Reads on into "7 times in 10". */
  words: string;
  /** How often a random player would do it. */
  chance: number;
  arises(previous: Turn): boolean;
  isShown(move: Move, previous: Turn): boolean;
}

const nameOf = (move: Move): string => WEAPONS[move].toLowerCase();
const always = (): boolean => true;

const OUTCOMES = [
  { score: 1, noun: 'a win', verb: 'winning' },
  { score: 0, noun: 'a draw', verb: 'drawing' },
  { score: -1, noun: 'a loss', verb: 'losing' },
].map((outcome) => ({
  ...outcome,
  arises: ({ own, opponent }: Turn) => payoff(own, opponent) === outcome.score,
}));

/** Ways of moving on from a round, whatever the weapons in it were. */
const REACTIONS: Omit<Candidate, 'arises'>[] = [
  { words: 'repeat your throw', chance: 1 / 3, isShown: (move, { own }) => move === own },
  { words: 'change your throw', chance: 2 / 3, isShown: (move, { own }) => move !== own },
  {
    words: 'switch to what beats your last throw',
    chance: 1 / 3,
    isShown: (move, { own }) => move === rotate(own, 1),
  },
  {
    words: 'switch to what your last throw beats',
    chance: 1 / 3,
    isShown: (move, { own }) => move === rotate(own, 2),
  },
];

function throwing(weapon: Move, words: string, arises: Candidate['arises']): Candidate {
  return { words, chance: 1 / 3, arises, isShown: (move) => move === weapon };
}

function sequelsTo(last: Move, situation: string, arises: Candidate['arises']): Candidate[] {
  return MOVES.map((next) =>
    throwing(
      next,
      `After ${situation} you ${next === last ? 'stay with' : 'switch to'} ${nameOf(next)}`,
      (previous) => previous.own === last && arises(previous),
    ),
  );
}

const ANSWERS_TO_THE_CPU = [
  'You copy the CPU’s last throw',
  'You throw what beats the CPU’s last throw',
  'You throw what loses to the CPU’s last throw',
] as const;

/** The simplest come first, and win a tie. */
export const CANDIDATES: Candidate[] = [
  ...MOVES.map((move) => throwing(move, `You throw ${nameOf(move)}`, always)),
  ...REACTIONS.map((reaction) => ({ ...reaction, words: `You ${reaction.words}`, arises: always })),
  ...MOVES.map((steps): Candidate => ({
    words: ANSWERS_TO_THE_CPU[steps],
    chance: 1 / 3,
    arises: always,
    isShown: (move, { opponent }) => move === rotate(opponent, steps),
  })),
  ...OUTCOMES.flatMap(({ noun, arises }) =>
    REACTIONS.map((reaction) => ({ ...reaction, words: `After ${noun} you ${reaction.words}`, arises })),
  ),
  ...MOVES.flatMap((last) => sequelsTo(last, nameOf(last), always)),
  ...MOVES.flatMap((last) =>
    OUTCOMES.flatMap(({ verb, arises }) => sequelsTo(last, `${verb} with ${nameOf(last)}`, arises)),
  ),
];
