import type { Cpu } from '../../../src/lib/cpu';
import { type Move, moveOf, payoff, rotate } from '../../../src/lib/cpu/moves';
import { type Tally, total } from '../../../src/lib/cpu/moves';
import { WEAPONS } from '../../../src/lib/weapons';
import type { Random } from '../seeded';

/** Is asked once a round for its move, given its own and its rival's moves so far. */
type Strategy = (mine: readonly Move[], theirs: readonly Move[]) => Move;
export type Bot = (random: Random) => Strategy;

export function playerOf(bot: Bot): (random: Random) => Cpu {
  return (random) => {
    const strategy = bot(random);
    const mine: Move[] = [];
    const theirs: Move[] = [];
    return {
      choose: () => WEAPONS[strategy(mine, theirs)],
      observe(own, opponent) {
        mine.push(moveOf(own));
        theirs.push(moveOf(opponent));
      },
    };
  };
}

export function anyMove(random: Random): Move {
  return rotate(0, Math.floor(random() * 3));
}

export function drawFrom(odds: Tally, random: Random): Move {
  const point = random() * total(odds);
  if (point < odds[0]) return 0;
  return point < odds[0] + odds[1] ? 1 : 2;
}

/** Rock stands in for moves before the first. */
export function last(moves: readonly Move[], roundsAgo = 1): Move {
  return moves.at(-roundsAgo) ?? 0;
}

export function countsOf(moves: readonly Move[]): Tally {
  const counts: Tally = [0, 0, 0];
  for (const move of moves) counts[move] += 1;
  return counts;
}

/** Throws at random some of the time. */
export function noisy(share: number, bot: Bot): Bot {
  return (random) => {
    const strategy = bot(random);
    return (mine, theirs) => {
      const move = strategy(mine, theirs);
      return random() < share ? anyMove(random) : move;
    };
  };
}

/** Throws at random while it is far behind. */
export function wary(deficit: number, bot: Bot): Bot {
  return (random) => {
    const strategy = bot(random);
    let net = 0;
    return (mine, theirs) => {
      net += payoff(last(mine), last(theirs));
      const move = strategy(mine, theirs);
      return net < -deficit ? anyMove(random) : move;
    };
  };
}

/** Changes to one of its bots at random every so many rounds. */
export function switching(rounds: number, bots: Bot[]): Bot {
  return (random) => {
    const strategies = bots.map((bot) => bot(random));
    let current = 0;
    return (mine, theirs) => {
      if (mine.length % rounds === 0) current = Math.floor(random() * bots.length);
      return strategies.map((strategy) => strategy(mine, theirs))[current] ?? 0;
    };
  };
}
