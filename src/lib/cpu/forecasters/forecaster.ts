import { mirror, type Turn } from '../moves';
import type { Tally } from '../tally';

/** Weights from 0 to 1 for the next move, or null for no opinion. */
export type Forecast = Tally | null;

/** Is told each round in turn, and answers with a forecast of the opponent's next move. */
export type Forecaster = (turn: Turn) => Forecast;

/** Forecasts our own move instead: what an opponent who used this forecaster would expect of us. */
export function mirrored(forecaster: Forecaster): Forecaster {
  return (turn) => forecaster(mirror(turn));
}
