import { sumBy } from 'es-toolkit';
import { type Forecast, ScoredGuess } from './forecasters';
import { HUMAN_PRIOR } from './human-prior';
import { bestReply, highest, lowest, type Move, MOVES, rotate, sharesOf, type Tally, tallyOf } from './moves';

/** Turns many forecasts into one set of odds, and learns which of them to believe. */
interface Model {
  /** The chance of each move by the opponent. The forecasts come in the same order every round. */
  predict(forecasts: readonly Forecast[]): Tally;
  /** Reports what the opponent played in the round last predicted. */
  learn(played: Move): void;
}

/**
 * A logistic regression over all forecasts, learnt a round at a time.
 * A forecaster has a weight for each rotation, so it is of use even when it is reliably wrong.
 */
export class Regression implements Model {
  readonly weights: Tally[];
  private forecasts: readonly Forecast[] = [];
  private odds: Tally = [0, 0, 0];

  constructor(
    private readonly learningRate: number,
    startingWeights: readonly Tally[] = [],
  ) {
    this.weights = startingWeights.map((weight) => [...weight]);
  }

  predict(forecasts: readonly Forecast[]): Tally {
    const evidence: Tally = [0, 0, 0];
    forecasts.forEach((forecast, index) => {
      const weight = (this.weights[index] ??= [0, 0, 0]);
      if (!forecast) return;
      evidence[0] += weight[0] * forecast[0] + weight[1] * forecast[2] + weight[2] * forecast[1];
      evidence[1] += weight[0] * forecast[1] + weight[1] * forecast[0] + weight[2] * forecast[2];
      evidence[2] += weight[0] * forecast[2] + weight[1] * forecast[1] + weight[2] * forecast[0];
    });
    const peak = Math.max(...evidence);
    this.odds = sharesOf(tallyOf((move) => Math.exp(evidence[move] - peak)));
    this.forecasts = forecasts;
    return this.odds;
  }

  learn(played: Move): void {
    const error = tallyOf((move) => this.learningRate * (Number(move === played) - this.odds[move]));
    this.weights.forEach((weight, index) => {
      const forecast = this.forecasts[index];
      if (!forecast) return;
      weight[0] += error[0] * forecast[0] + error[1] * forecast[1] + error[2] * forecast[2];
      weight[1] += error[1] * forecast[0] + error[2] * forecast[1] + error[0] * forecast[2];
      weight[2] += error[2] * forecast[0] + error[0] * forecast[1] + error[1] * forecast[2];
    });
  }
}

/** The ways in which a player might act on the same counts. */
const READINGS = [highest, lowest, bestReply];

/**
 * Each reading of each forecast votes in all three rotations, and one that has been winning counts for more.
 * `retention` is the share of a score that survives a round. The higher `sharpness`, the more the leader decides.
 */
function weightedVote(retention: number, sharpness: number): Model {
  const voters: ScoredGuess[] = [];
  // Votes are not odds, so a regression with one input learns what they are worth.
  const calibration = new Regression(0.05, [[0.6, 0, 0]]);
  let topScore = 0;

  return {
    predict(forecasts) {
      const votes: Tally = [0, 0, 0];
      let index = 0;
      for (const forecast of forecasts) {
        for (const read of READINGS) {
          const voter = (voters[index++] ??= new ScoredGuess());
          voter.guess = forecast && read(forecast);
          if (voter.guess === null) continue;
          for (const steps of MOVES)
            votes[rotate(voter.guess, steps)] += Math.exp(sharpness * (voter.scores[steps] - topScore));
        }
      }
      return calibration.predict([sharesOf(votes)]);
    },
    learn(played) {
      calibration.learn(played);
      topScore = 0;
      for (const voter of voters) {
        voter.score(played, retention);
        topScore = Math.max(topScore, voter.scores[highest(voter.scores)]);
      }
    },
  };
}

/** The share of all trust that is dealt out evenly each round, so that any model can come back. */
const TRUST_SHARED = 0.005;

/** Averages models, trusting each by the chance that it gave to what was really played (Bayes' rule). */
function mixture(models: { model: Model; trust: number }[]): Model {
  const members = models.map((member) => ({ ...member, odds: tallyOf(() => 1) }));
  const chanceOf = (move: Move): number => sumBy(members, ({ trust, odds }) => trust * odds[move]);

  return {
    predict(forecasts) {
      for (const member of members) member.odds = member.model.predict(forecasts);
      return tallyOf(chanceOf);
    },
    learn(played) {
      const chance = chanceOf(played);
      for (const member of members) {
        const earned = (member.trust * member.odds[played]) / chance;
        member.trust = (1 - TRUST_SHARED) * earned + TRUST_SHARED / members.length;
        member.model.learn(played);
      }
    },
  };
}

const LEARNING_RATES = { slow: 0.005, quick: 0.04 };

/** From a memory of about four rounds to one that never fades. */
const VOTES = [
  { retention: 0.75, sharpness: 2 },
  { retention: 0.92, sharpness: 1.5 },
  { retention: 0.98, sharpness: 1 },
  { retention: 1, sharpness: 0.3 },
];

/** Until the rounds say otherwise, the opponent is probably a person. */
const TRUST_IN_PRIOR = 0.8;

/** The Mind reader's model, for the forecasters of these names. */
export function createModel(names: readonly string[]): Model {
  const prior = names.map((name): Tally => HUMAN_PRIOR[name] ?? [0, 0, 0]);
  const others = [
    new Regression(LEARNING_RATES.quick),
    ...VOTES.map(({ retention, sharpness }) => weightedVote(retention, sharpness)),
  ];
  return mixture([
    { model: new Regression(LEARNING_RATES.slow, prior), trust: TRUST_IN_PRIOR },
    ...others.map((model) => ({ model, trust: (1 - TRUST_IN_PRIOR) / others.length })),
  ]);
}
