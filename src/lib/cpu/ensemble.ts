import {
  ANCHORS,
  counter,
  echo,
  ENCODINGS,
  type Forecast,
  type Forecaster,
  lastRounds,
  longestMatch,
  mirrored,
  placeInCycle,
  reflex,
  secondGuesser,
} from './forecasters';
import { only, type Turn } from './moves';

/** The classic ways of predicting a player, which other programs are likely to be built from. */
type Method = 'frequencies' | 'contexts' | 'matches';

interface Entry {
  name: string;
  forecaster: Forecaster;
  method?: Method;
}

/** How much of a count survives each new observation. */
const RETENTIONS = { ever: 1, lately: 0.9, fleeting: 0.5 };
const EVERY_SPAN = ['ever', 'lately', 'fleeting'] as const;

interface CounterFamily {
  encoding: keyof typeof ENCODINGS;
  anchor: keyof typeof ANCHORS;
  lengths: number[];
  spans: readonly (keyof typeof RETENTIONS)[];
  method?: Method;
}

const COUNTERS: CounterFamily[] = [
  { encoding: 'theirs', anchor: 'rock', lengths: [0], spans: EVERY_SPAN, method: 'frequencies' },
  { encoding: 'theirs', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'lately'], method: 'contexts' },
  { encoding: 'theirs', anchor: 'rock', lengths: [1, 2, 3], spans: ['fleeting'] },
  { encoding: 'theirs', anchor: 'rock', lengths: [3], spans: ['lately'] },
  { encoding: 'theirs', anchor: 'rock', lengths: [3, 4, 5], spans: ['ever'] },
  { encoding: 'ours', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'fleeting'] },
  { encoding: 'both', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'fleeting'], method: 'contexts' },
  { encoding: 'both', anchor: 'rock', lengths: [3], spans: ['ever'] },
  { encoding: 'steps', anchor: 'theirs', lengths: [0, 1, 2], spans: ['ever', 'lately'] },
  { encoding: 'steps', anchor: 'theirs', lengths: [3], spans: ['ever'] },
  { encoding: 'outcomes', anchor: 'theirs', lengths: [1], spans: ['ever', 'lately'] },
  { encoding: 'stepsAndOutcomes', anchor: 'theirs', lengths: [1, 2], spans: ['ever'] },
  { encoding: 'outcomes', anchor: 'ours', lengths: [0], spans: ['lately'] },
  { encoding: 'outcomes', anchor: 'sum', lengths: [0], spans: ['lately'] },
];

/** Forecasters that an opponent might be using on us, too. */
function patternFinders(): Entry[] {
  const counters = COUNTERS.flatMap(({ encoding, anchor, lengths, spans, method }) =>
    lengths.flatMap((length) =>
      spans.map((span) => ({
        name: `${length} of ${encoding}, from ${anchor}, ${span}`,
        forecaster: counter(lastRounds(length, ENCODINGS[encoding]), ANCHORS[anchor], RETENTIONS[span]),
        method,
      })),
    ),
  );
  const matches = (['theirs', 'ours', 'both'] as const).map((encoding): Entry => ({
    name: `longest match of ${encoding}`,
    forecaster: longestMatch(ENCODINGS[encoding]),
    method: 'matches',
  }));
  const echoes = [1, 2, 3, 4].map((rounds) => ({ name: `${rounds} ago`, forecaster: echo(rounds) }));
  return [...counters, ...matches, ...echoes];
}

function rhythms(): Entry[] {
  return (['rock', 'theirs'] as const).flatMap((anchor) =>
    [4, 5, 6].map((beats) => ({
      name: `bar of ${beats}, from ${anchor}`,
      forecaster: counter(placeInCycle(beats), ANCHORS[anchor], RETENTIONS.ever),
    })),
  );
}

/** One for each way that a round can go: the step that the opponent took, and how it turned out. */
function reflexes(): Entry[] {
  const encoding = ENCODINGS.stepsAndOutcomes;
  return Array.from({ length: encoding.symbols }, (_, situation) => ({
    name: `reflex ${situation}`,
    forecaster: reflex(lastRounds(1, encoding), situation),
  }));
}

function createForecasters(): Entry[] {
  return [
    { name: 'always rock', forecaster: () => only(0) },
    ...reflexes(),
    ...rhythms(),
    ...patternFinders(),
    ...patternFinders().map(({ name, forecaster, method }) => ({
      name: `mirrored ${name}`,
      forecaster: mirrored(forecaster),
      method,
    })),
  ];
}

/** The methods that a second-guessing opponent might choose among, and how long it might remember. */
const OPPONENT_METHODS: Method[][] = [['matches'], ['frequencies'], ['contexts'], ['matches', 'frequencies']];
const OPPONENT_RETENTIONS = [0.8, 0.95, 0.995];

interface Ensemble {
  /** One for each forecast. They are the keys of `HUMAN_PRIOR`. */
  names: string[];
  forecastAfter(turn: Turn): Forecast[];
}

/** Every forecaster, followed by the second-guessers, which read the others' forecasts. */
export function createEnsemble(): Ensemble {
  const entries = createForecasters();
  const secondGuessers = OPPONENT_METHODS.flatMap((methods) =>
    OPPONENT_RETENTIONS.map((retention) => ({
      name: `second-guessing ${methods.join(' and ')}, ${retention}`,
      reads: entries.map(({ method }) => method !== undefined && methods.includes(method)),
      forecaster: secondGuesser(retention),
    })),
  );

  return {
    names: [...entries, ...secondGuessers].map(({ name }) => name),
    forecastAfter(turn) {
      const forecasts = entries.map(({ forecaster }) => forecaster(turn));
      const secondGuesses = secondGuessers.map(({ reads, forecaster }) => {
        const read = forecasts.filter((_, index) => reads[index]);
        return forecaster(turn, read);
      });
      return [...forecasts, ...secondGuesses];
    },
  };
}
