import type { Forecast } from '../forecasters/forecaster';
import type { Move } from '../moves';
import { sharesOf, type Tally, tallyOf } from '../tally';
import type { Judge } from './judge';

/**
 * Adds up many weak hints: a logistic regression over all forecasts, learnt a round at a time.
 * A forecaster has a weight for each rotation, so it is of use even when it is reliably wrong.
 */
export class Blend implements Judge {
  readonly weights: Tally[];
  private forecasts: readonly Forecast[] = [];
  private odds: Tally = [0, 0, 0];

  constructor(
    private readonly learningRate: number,
    startingWeights: readonly Tally[] = [],
  ) {
    this.weights = startingWeights.map((weight) => [...weight]);
  }

  weigh(forecasts: readonly Forecast[]): Tally {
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
