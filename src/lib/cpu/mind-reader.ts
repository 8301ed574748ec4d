import { createEnsemble } from './forecasters/ensemble';
import { createCouncil } from './judges/line-up';
import { type Move, payoff, type Turn } from './moves';
import { Nerve } from './nerve';
import { bestReply, tallyOf } from './tally';

/** Chance added to the odds. It settles near ties, so that a winning line cannot be learnt by heart. */
const JITTER = 0.02;

/** Forecasters guess, judges weigh the guesses, and the plan is the best reply to their verdict. */
export class MindReader {
  private readonly ensemble = createEnsemble();
  private readonly council = createCouncil(this.ensemble.names);
  private readonly nerve = new Nerve();
  private plan: Move | null = null;

  constructor(private readonly random: () => number) {}

  /** The move to play, or null when a random one is best: at the start, and while being outplayed. */
  advice(): Move | null {
    return this.nerve.holds ? this.plan : null;
  }

  observe(turn: Turn): void {
    if (this.plan !== null) {
      this.nerve.record(payoff(this.plan, turn.opponent));
      this.council.learn(turn.opponent);
    }
    const odds = this.council.weigh(this.ensemble.forecastAfter(turn));
    this.plan = bestReply(tallyOf((move) => odds[move] + JITTER * this.random()));
  }
}
