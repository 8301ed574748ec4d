import { type Weapon, WEAPONS } from '../../weapons';
import { type Move, MOVES, payoff, rotate, type Turn } from '../moves';

/** What a habit is, for putting into words. */
export interface Pattern {
  after: 'anything' | 'win' | 'draw' | 'loss' | 'weapon' | 'winWith' | 'drawWith' | 'lossWith';
  does: 'throw' | 'stay' | 'switch' | 'repeat' | 'change' | 'climb' | 'descend' | 'copy' | 'beat' | 'lose';
  last?: Weapon;
  next?: Weapon;
}

/** Something that a player might tend to do. Turns are from that player's side. */
export interface Candidate {
  pattern: Pattern;
  /** How often a random player would do it. */
  chance: number;
  arises(previous: Turn): boolean;
  isShown(move: Move, previous: Turn): boolean;
}

const always = (): boolean => true;

const OUTCOMES = (['win', 'draw', 'loss'] as const).map((outcome, index) => ({
  outcome,
  arises: ({ own, opponent }: Turn) => payoff(own, opponent) === 1 - index,
}));

type Reaction = Pick<Pattern, 'does'> & Pick<Candidate, 'chance' | 'isShown'>;

/** Ways of moving on from a round, whatever the weapons in it were. */
const REACTIONS: Reaction[] = [
  { does: 'repeat', chance: 1 / 3, isShown: (move, { own }) => move === own },
  { does: 'change', chance: 2 / 3, isShown: (move, { own }) => move !== own },
  { does: 'climb', chance: 1 / 3, isShown: (move, { own }) => move === rotate(own, 1) },
  { does: 'descend', chance: 1 / 3, isShown: (move, { own }) => move === rotate(own, 2) },
];

const ANSWERS_TO_THE_CPU = MOVES.map((steps): Reaction => ({
  does: (['copy', 'beat', 'lose'] as const)[steps],
  chance: 1 / 3,
  isShown: (move, { opponent }) => move === rotate(opponent, steps),
}));

function reacting(after: Pattern['after'], arises: Candidate['arises'], reactions = REACTIONS): Candidate[] {
  return reactions.map(({ does, ...reaction }) => ({ ...reaction, pattern: { after, does }, arises }));
}

function throwing(next: Move, pattern: Pattern, arises: Candidate['arises']): Candidate {
  return {
    pattern: { ...pattern, next: WEAPONS[next] },
    chance: 1 / 3,
    arises,
    isShown: (move) => move === next,
  };
}

function sequelsTo(last: Move, after: Pattern['after'], arises: Candidate['arises']): Candidate[] {
  return MOVES.map((next) =>
    throwing(
      next,
      { after, does: next === last ? 'stay' : 'switch', last: WEAPONS[last] },
      (previous) => previous.own === last && arises(previous),
    ),
  );
}

/** The simplest come first, and win a tie. */
export const CANDIDATES: Candidate[] = [
  ...MOVES.map((move) => throwing(move, { after: 'anything', does: 'throw' }, always)),
  ...reacting('anything', always, [...REACTIONS, ...ANSWERS_TO_THE_CPU]),
  ...OUTCOMES.flatMap(({ outcome, arises }) => reacting(outcome, arises)),
  ...MOVES.flatMap((last) => sequelsTo(last, 'weapon', always)),
  ...MOVES.flatMap((last) =>
    OUTCOMES.flatMap(({ outcome, arises }) => sequelsTo(last, `${outcome}With`, arises)),
  ),
];
