import type { Tally } from '@/lib/bots/outcomes';

/**
 * The widest lead that chance gives in so many rounds, in all but 3 matches of 1,000. That is three standard deviations
 * of a sum in which a round is as likely to add 1, 0 or −1.
 */
export function luckIn(rounds: number): number {
  return 3 * Math.sqrt((2 * rounds) / 3);
}

export function verdictOn({ won, lost, tied }: Tally): 'wins' | 'loses' | 'luck' {
  if (Math.abs(won - lost) <= luckIn(won + lost + tied)) return 'luck';
  return won > lost ? 'wins' : 'loses';
}

/** Rounds won less rounds lost, before the first round and after each. */
export function runningLead(outcomes: string): number[] {
  let lead = 0;
  return [
    0,
    ...Array.from(outcomes, (outcome) => (lead += Number(outcome === 'W') - Number(outcome === 'L'))),
  ];
}
