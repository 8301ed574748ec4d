import { type Weapon, WEAPONS } from '../weapons';
import type { Translate } from '../words/catalogue';
import { type Move, MOVES, payoff, rotate, type Turn } from './moves';

/** What a habit is, for putting into words. */
interface Pattern {
  after: 'anything' | 'win' | 'draw' | 'loss' | 'weapon' | 'winWith' | 'drawWith' | 'lossWith';
  does: 'throw' | 'stay' | 'switch' | 'repeat' | 'change' | 'climb' | 'descend' | 'copy' | 'beat' | 'lose';
  last?: Weapon;
  next?: Weapon;
}

/** Something that a player might tend to do. Turns are from that player's side. */
interface Candidate {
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

function reactionsAfter(
  after: Pattern['after'],
  arises: Candidate['arises'],
  reactions = REACTIONS,
): Candidate[] {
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

function throwsAfter(last: Move, after: Pattern['after'], arises: Candidate['arises']): Candidate[] {
  return MOVES.map((next) =>
    throwing(
      next,
      { after, does: next === last ? 'stay' : 'switch', last: WEAPONS[last] },
      (previous) => previous.own === last && arises(previous),
    ),
  );
}

/** The simplest come first, and win a tie. */
const CANDIDATES: Candidate[] = [
  ...MOVES.map((move) => throwing(move, { after: 'anything', does: 'throw' }, always)),
  ...reactionsAfter('anything', always, [...REACTIONS, ...ANSWERS_TO_THE_CPU]),
  ...OUTCOMES.flatMap(({ outcome, arises }) => reactionsAfter(outcome, arises)),
  ...MOVES.flatMap((last) => throwsAfter(last, 'weapon', always)),
  ...MOVES.flatMap((last) =>
    OUTCOMES.flatMap(({ outcome, arises }) => throwsAfter(last, `${outcome}With`, arises)),
  ),
];

interface Habit {
  pattern: Pattern;
  /** How often the situation arose, and how often the player then showed the habit. */
  occasions: number;
  times: number;
  /** The share of occasions on which a random player would show it. */
  chance: number;
}

/** How often a random player may be told of a habit. The candidates share it equally (Bonferroni). */
const FALSE_ALARM_RATE = 0.03;

/** The habit that luck explains least, or null if luck could explain them all. */
export function strongestHabit(turns: readonly Turn[]): Habit | null {
  let strongest: Habit | null = null;
  let luckToBeat = FALSE_ALARM_RATE / CANDIDATES.length;
  for (const candidate of CANDIDATES) {
    const habit = measure(candidate, turns);
    const luck = chanceOfAtLeast(habit);
    if (luck < luckToBeat) [strongest, luckToBeat] = [habit, luck];
  }
  return strongest;
}

function measure(candidate: Candidate, turns: readonly Turn[]): Habit {
  let occasions = 0;
  let times = 0;
  turns.forEach(({ own }, round) => {
    const previous = turns[round - 1];
    if (!previous || !candidate.arises(previous)) return;
    occasions += 1;
    if (candidate.isShown(own, previous)) times += 1;
  });
  return { pattern: candidate.pattern, occasions, times, chance: candidate.chance };
}

/** The exact binomial tail. Its terms are kept as logarithms, since the first ones underflow. */
function chanceOfAtLeast({ times, occasions, chance }: Habit): number {
  let tail = 0;
  let logTerm = occasions * Math.log(chance);
  for (let count = occasions; count >= times; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count / (occasions - count + 1)) * ((1 - chance) / chance));
  }
  return tail;
}

const SENTENCE = 'habits.sentence';

/** "After losing with rock you switch to paper 7 times in 10." */
export function describeHabit(t: Translate, { pattern, times, occasions }: Habit): string {
  const { after, does, last, next } = pattern;
  const inTen = Math.round((10 * times) / occasions);
  const often = times === occasions ? 'always' : inTen === 10 ? 'nearly' : 'sometimes';
  return t(SENTENCE, {
    after,
    does,
    often,
    inTen,
    last: (last && t(`ring.weaponsInSentence.${last}`)) ?? '',
    next: (next && t(`ring.weaponsInSentence.${next}`)) ?? '',
  });
}
