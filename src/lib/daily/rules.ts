import type { Pair } from '../seats';
import { winnerOf } from '../round';
import { counterTo, type Weapon, WEAPONS } from '../weapons';

/** A throw as it stands to an earlier one. */
const REPLIES = ['same', 'stronger', 'weaker'] as const;
type Reply = (typeof REPLIES)[number];

/** How a round went for the person. */
export type Outcome = 'won' | 'lost' | 'drew';

/** The person's weapon, then the opponent's. */
export type Throws = Pair<Weapon>;

export type Rule =
  | { kind: 'cycle'; weapons: readonly Weapon[] }
  /** Replies to the person's throw of so many rounds ago. */
  | { kind: 'reply'; roundsAgo: 1 | 2; reply: Exclude<Reply, 'weaker'> }
  /** Has a weapon of its own for each that the person may have thrown last. */
  | { kind: 'table'; after: Record<Weapon, Weapon> }
  /** Moves on from its own last throw, in a way that depends on how that went. */
  | { kind: 'mood'; after: Record<Outcome, Reply> }
  /** Throws one weapon in odd rounds, and replies to the person's last throw in even ones. */
  | { kind: 'alternate'; weapon: Weapon; reply: Exclude<Reply, 'weaker'> };

export function outcomeOf(throws: Throws): Outcome {
  const winner = winnerOf(...throws);
  if (winner === null) return 'drew';
  return winner === 0 ? 'won' : 'lost';
}

function replyTo(weapon: Weapon, reply: Reply): Weapon {
  if (reply === 'same') return weapon;
  return reply === 'stronger' ? counterTo(weapon) : counterTo(counterTo(weapon));
}

/** Undefined until there are enough rounds for the rule to go on. */
export function throwByRule(rule: Rule, past: readonly Throws[]): Weapon | undefined {
  const last = past.at(-1);
  switch (rule.kind) {
    case 'cycle':
      return rule.weapons[past.length % rule.weapons.length];
    case 'reply': {
      const answered = past.at(-rule.roundsAgo);
      return answered && replyTo(answered[0], rule.reply);
    }
    case 'table':
      return last && rule.after[last[0]];
    case 'mood':
      return last && replyTo(last[1], rule.after[outcomeOf(last)]);
    case 'alternate':
      return last && past.length % 2 === 1 ? replyTo(last[0], rule.reply) : rule.weapon;
  }
}

function sequences(length: number): Weapon[][] {
  if (length === 0) return [[]];
  return sequences(length - 1).flatMap((start) => WEAPONS.map((weapon) => [...start, weapon]));
}

const [ROCK, PAPER, SCISSORS] = WEAPONS;

/** Every rule, by kind. One weapon thrown all day beats none clearly. A change here changes each day's puzzle. */
export const RULES: readonly (readonly Rule[])[] = [
  [3, 4, 5]
    .flatMap(sequences)
    .filter((weapons) => new Set(weapons).size === WEAPONS.length)
    .map((weapons) => ({ kind: 'cycle', weapons })),
  ([1, 2] as const).flatMap((roundsAgo) =>
    (['same', 'stronger'] as const).map((reply) => ({ kind: 'reply', roundsAgo, reply })),
  ),
  [
    { ROCK, PAPER, SCISSORS: ROCK },
    { ROCK, PAPER: SCISSORS, SCISSORS },
    { ROCK: PAPER, PAPER, SCISSORS },
    { ROCK, PAPER: SCISSORS, SCISSORS: ROCK },
    { ROCK: PAPER, PAPER, SCISSORS: ROCK },
    { ROCK: PAPER, PAPER: SCISSORS, SCISSORS },
  ].map((after) => ({ kind: 'table', after })),
  (['stronger', 'weaker'] as const).flatMap((won) =>
    REPLIES.flatMap((lost) =>
      REPLIES.filter((drew) => drew !== won || lost !== won).map((drew) => ({
        kind: 'mood',
        after: { won, lost, drew },
      })),
    ),
  ),
  WEAPONS.flatMap((weapon) =>
    (['same', 'stronger'] as const).map((reply) => ({ kind: 'alternate', weapon, reply })),
  ),
];
