import type { Forecast } from '../forecasters/forecaster';
import type { Move } from '../moves';
import type { Tally } from '../tally';

/** Turns many forecasts into one opinion, and learns whom to believe. */
export interface Judge {
  /** The chance of each move by the opponent. The forecasts come in the same order every round. */
  weigh(forecasts: readonly Forecast[]): Tally;
  /** Reports what the opponent played in the round last weighed. */
  learn(played: Move): void;
}
