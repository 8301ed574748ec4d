import { readFileSync } from 'node:fs';
import type { Cpu } from '../../src/lib/cpu';
import { type Move, moveOf, payoff, type Turn } from '../../src/lib/cpu/moves';
import { WEAPONS } from '../../src/lib/weapons';

export interface Person {
  pair: number;
  /** From the CPU's seat: the person is the opponent. */
  turns: Turn[];
}

const ROW = /^(\d+),\d+,([RPS]+),([RPS]+)$/;

/** Reads a CSV file of `pair,player,own,opponent`, the last two being strings of R, P and S. */
export function readPeople(path: string): Person[] {
  const [, ...rows] = readFileSync(path, 'utf8').trim().split('\n');
  if (rows.length === 0) throw new Error(`${path} has no players.`);
  return rows.map((row, index) => {
    const [, pair, thrown, faced] = ROW.exec(row.toUpperCase().replace(/\s/g, '')) ?? [];
    if (!thrown || thrown.length !== faced?.length) {
      throw new Error(
        `${path}, line ${index + 2}: expected pair, player and two equally long strings of R, P and S.`,
      );
    }
    const moveAt = (letters: string, round: number) => 'RPS'.indexOf(letters.charAt(round)) as Move;
    const turns = [...thrown].map((_, round) => ({
      own: moveAt(faced, round),
      opponent: moveAt(thrown, round),
    }));
    return { pair: Number(pair), turns };
  });
}

/** Even pairs are for fitting and tuning, odd pairs for reporting. Partners stay on the same side. */
export function isForTuning({ pair }: Person): boolean {
  return pair % 2 === 0;
}

/** What the CPU would have scored in each of a person's recorded rounds. */
export function replay(cpu: Cpu, turns: readonly Turn[]): number[] {
  return turns.map(({ own, opponent }) => {
    const score = payoff(moveOf(cpu.choose()), opponent);
    cpu.observe(WEAPONS[own], WEAPONS[opponent]);
    return score;
  });
}
