import { seededRandom } from '../bots/chance';
import { type Weapon, WEAPONS } from '../weapons';
import { type Outcome, outcomeOf, type Rule, RULES, throwByRule, type Throws } from './rules';
import { type Day, numberOf } from './tries';

export interface Puzzle {
  rule: Rule;
  /** Thrown while the rule has nothing to go on. */
  opening: Weapon;
}

export function puzzleOn(day: Day): Puzzle {
  const random = seededRandom(`daily ${day}`);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  // Odd and even days draw from different halves, so no rule comes two days running.
  const rules = pick(RULES).filter((_, index) => (index + numberOf(day)) % 2 === 0);
  return { rule: pick(rules), opening: pick(WEAPONS) };
}

/** The rounds that come of the person's throws. */
export function playOut({ rule, opening }: Puzzle, weapons: readonly Weapon[]): Throws[] {
  const rounds: Throws[] = [];
  for (const weapon of weapons) rounds.push([weapon, throwByRule(rule, rounds) ?? opening]);
  return rounds;
}

const SQUARES: Record<Outcome, string> = { won: '🟩', drew: '🟨', lost: '⬛' };

/** Any line can come of any rule, so it tells nothing of the day's. */
export function squaresOf(rounds: readonly Throws[]): string {
  return rounds.map((round) => SQUARES[outcomeOf(round)]).join('');
}
