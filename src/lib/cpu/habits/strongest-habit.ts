import type { Turn } from '../moves';
import { type Candidate, CANDIDATES, type Pattern } from './candidates';

export interface Habit {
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
