import type { Forecast } from '../forecasters/forecaster';
import { Guesser } from '../guesser';
import { type Move, rotate } from '../moves';
import { bestReply, highest, lowest, sharesOf, type Tally } from '../tally';
import { Blend } from './blend';
import type { Judge } from './judge';

interface Temperament {
  /** The share of a score that survives each round. */
  retention: number;
  /** A point of score multiplies a vote by e to this power: the higher, the more the leader alone decides. */
  boldness: number;
}

/** The ways in which players act on the same counts. Matching an opponent's way predicts it exactly. */
const READINGS = [highest, lowest, bestReply];

/** Votes are not odds. A blend of one input learns what they are worth, starting from mild belief. */
const CALIBRATION_RATE = 0.05;
const MILD_BELIEF: Tally = [0.6, 0, 0];

/**
 * Finds the few forecasts that are right. Each reading of each forecast votes three times, as it is and
 * second-guessed by one and two steps ("they know that I know"), with a say that grows with its winnings.
 */
export class Ballot implements Judge {
  private readonly voters: Guesser[] = [];
  private readonly calibration = new Blend(CALIBRATION_RATE, [MILD_BELIEF]);
  private topScore = 0;

  constructor(private readonly temperament: Temperament) {}

  weigh(forecasts: readonly Forecast[]): Tally {
    const votes: Tally = [0, 0, 0];
    let seat = 0;
    for (const forecast of forecasts) {
      for (const read of READINGS) {
        const voter = (this.voters[seat++] ??= new Guesser());
        voter.guess = forecast && read(forecast);
        if (voter.guess === null) continue;
        votes[voter.guess] += this.sayOf(voter.scores[0]);
        votes[rotate(voter.guess, 1)] += this.sayOf(voter.scores[1]);
        votes[rotate(voter.guess, 2)] += this.sayOf(voter.scores[2]);
      }
    }
    return this.calibration.weigh([sharesOf(votes)]);
  }

  learn(played: Move): void {
    this.calibration.learn(played);
    this.topScore = 0;
    for (const voter of this.voters) {
      voter.settle(played, this.temperament.retention);
      this.topScore = Math.max(this.topScore, voter.scores[highest(voter.scores)]);
    }
  }

  private sayOf(score: number): number {
    return Math.exp(this.temperament.boldness * (score - this.topScore));
  }
}
