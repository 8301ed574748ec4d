import type { Forecast } from '../forecasters/forecaster';
import type { Move } from '../moves';
import { type Tally, tallyOf } from '../tally';
import type { Judge } from './judge';

/** The share of all trust that is dealt out afresh each round, so that any judge can come back. */
const AMNESTY = 0.005;

interface Member {
  judge: Judge;
  trust: number;
  odds: Tally;
}

/** Averages its judges, trusting each by the chance that it gave to what was really played (Bayes' rule). */
export class Council implements Judge {
  private readonly members: Member[];

  /** The trust that the members start with adds up to 1. */
  constructor(members: readonly Omit<Member, 'odds'>[]) {
    this.members = members.map((member) => ({ ...member, odds: [1, 1, 1] }));
  }

  weigh(forecasts: readonly Forecast[]): Tally {
    for (const member of this.members) member.odds = member.judge.weigh(forecasts);
    return tallyOf((move) => this.chanceOf(move));
  }

  learn(played: Move): void {
    const chance = this.chanceOf(played);
    for (const member of this.members) {
      const earned = (member.trust * member.odds[played]) / chance;
      member.trust = (1 - AMNESTY) * earned + AMNESTY / this.members.length;
      member.judge.learn(played);
    }
  }

  private chanceOf(move: Move): number {
    return this.members.reduce((chance, { trust, odds }) => chance + trust * odds[move], 0);
  }
}
