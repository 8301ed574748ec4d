import { Guesser } from '../guesser';
import { rotate, type Turn } from '../moves';
import { highest, only } from '../tally';
import type { Forecast } from './forecaster';

/**
 * Imitates an opponent who tries several forecasts on us, in every rotation, and follows the most successful.
 * Is told each round with those forecasts, and answers with the move that such an opponent expects of us.
 */
export function secondGuesser(retention: number): (turn: Turn, forecasts: readonly Forecast[]) => Forecast {
  const guessers: Guesser[] = [];
  return (turn, forecasts) => {
    let expected: Forecast = null;
    let topScore = 0;
    for (const [index, forecast] of forecasts.entries()) {
      const guesser = (guessers[index] ??= new Guesser());
      guesser.settle(turn.own, retention);
      guesser.guess = forecast && highest(forecast);
      const steps = highest(guesser.scores);
      if (guesser.guess === null || guesser.scores[steps] <= topScore) continue;
      topScore = guesser.scores[steps];
      expected = only(rotate(guesser.guess, steps));
    }
    return expected;
  };
}
