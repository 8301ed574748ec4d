import type { Turn } from '../moves';
import { createForecasters, type School } from './catalogue';
import type { Forecast } from './forecaster';
import { secondGuesser } from './second-guesser';

/** What a second-guessing opponent might be choosing among, and how long it might remember. */
const REPERTOIRES: School[][] = [['matches'], ['frequencies'], ['contexts'], ['matches', 'frequencies']];
const RETENTIONS = [0.8, 0.95, 0.995];

export interface Ensemble {
  /** One for each forecast, as the human prior knows them. */
  names: string[];
  forecastAfter(turn: Turn): Forecast[];
}

/** Every forecaster of the catalogue, followed by the second-guessers that watch them. */
export function createEnsemble(): Ensemble {
  const entries = createForecasters();
  const watchers = REPERTOIRES.flatMap((schools) =>
    RETENTIONS.map((retention) => ({
      name: `second-guessing ${schools.join(' and ')}, ${retention}`,
      watches: entries.map(({ school }) => school !== undefined && schools.includes(school)),
      forecaster: secondGuesser(retention),
    })),
  );
  return {
    names: [...entries, ...watchers].map(({ name }) => name),
    forecastAfter(turn) {
      const forecasts = entries.map(({ forecaster }) => forecaster(turn));
      const secondGuesses = watchers.map(({ watches, forecaster }) =>
        forecaster(
          turn,
          forecasts.filter((_, index) => watches[index]),
        ),
      );
      return [...forecasts, ...secondGuesses];
    },
  };
}
