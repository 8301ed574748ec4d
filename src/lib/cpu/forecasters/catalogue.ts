import { only } from '../tally';
import { counter } from './counter';
import { type Forecaster, mirrored } from './forecaster';
import { ANCHORS, beatOf, lastRounds, LENSES } from './lenses';
import { longestMatch } from './longest-match';
import { echo, reflex } from './reflexes';

/** The classic ways of predicting a player, which other programs are likely to be built from. */
export type School = 'frequencies' | 'contexts' | 'matches';

interface Entry {
  name: string;
  forecaster: Forecaster;
  school?: School;
}

/** How much of a count survives each new sighting. */
const RETENTIONS = { ever: 1, lately: 0.9, fleeting: 0.5 };
const EVERY_SPAN = ['ever', 'lately', 'fleeting'] as const;

interface CounterFamily {
  lens: keyof typeof LENSES;
  anchor: keyof typeof ANCHORS;
  lengths: number[];
  spans: readonly (keyof typeof RETENTIONS)[];
  school?: School;
}

const COUNTERS: CounterFamily[] = [
  { lens: 'theirs', anchor: 'rock', lengths: [0], spans: EVERY_SPAN, school: 'frequencies' },
  { lens: 'theirs', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'lately'], school: 'contexts' },
  { lens: 'theirs', anchor: 'rock', lengths: [1, 2, 3], spans: ['fleeting'] },
  { lens: 'theirs', anchor: 'rock', lengths: [3], spans: ['lately'] },
  { lens: 'theirs', anchor: 'rock', lengths: [3, 4, 5], spans: ['ever'] },
  { lens: 'ours', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'fleeting'] },
  { lens: 'both', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'fleeting'], school: 'contexts' },
  { lens: 'both', anchor: 'rock', lengths: [3], spans: ['ever'] },
  { lens: 'steps', anchor: 'theirs', lengths: [0, 1, 2], spans: ['ever', 'lately'] },
  { lens: 'steps', anchor: 'theirs', lengths: [3], spans: ['ever'] },
  { lens: 'outcomes', anchor: 'theirs', lengths: [1], spans: ['ever', 'lately'] },
  { lens: 'stepsAndOutcomes', anchor: 'theirs', lengths: [1, 2], spans: ['ever'] },
  { lens: 'outcomes', anchor: 'ours', lengths: [0], spans: ['lately'] },
  { lens: 'outcomes', anchor: 'sum', lengths: [0], spans: ['lately'] },
];

/** Forecasters that an opponent might be using on us, too. */
function patternFinders(): Entry[] {
  const counters = COUNTERS.flatMap(({ lens, anchor, lengths, spans, school }) =>
    lengths.flatMap((length) =>
      spans.map((span) => ({
        name: `${length} of ${lens}, from ${anchor}, ${span}`,
        forecaster: counter(lastRounds(length, LENSES[lens]), ANCHORS[anchor], RETENTIONS[span]),
        school,
      })),
    ),
  );
  const matches = (['theirs', 'ours', 'both'] as const).map((lens): Entry => ({
    name: `longest match of ${lens}`,
    forecaster: longestMatch(LENSES[lens]),
    school: 'matches',
  }));
  const echoes = [1, 2, 3, 4].map((rounds) => ({ name: `${rounds} ago`, forecaster: echo(rounds) }));
  return [...counters, ...matches, ...echoes];
}

function rhythms(): Entry[] {
  return (['rock', 'theirs'] as const).flatMap((anchor) =>
    [4, 5, 6].map((beats) => ({
      name: `bar of ${beats}, from ${anchor}`,
      forecaster: counter(beatOf(beats), ANCHORS[anchor], RETENTIONS.ever),
    })),
  );
}

/** One for each way that a round can go: the step that the opponent took, and how it turned out. */
function reflexes(): Entry[] {
  const lens = LENSES.stepsAndOutcomes;
  return Array.from({ length: lens.symbols }, (_, situation) => ({
    name: `reflex ${situation}`,
    forecaster: reflex(lastRounds(1, lens), situation),
  }));
}

export function createForecasters(): Entry[] {
  return [
    { name: 'always rock', forecaster: () => only(0) },
    ...reflexes(),
    ...rhythms(),
    ...patternFinders(),
    ...patternFinders().map(({ name, forecaster, school }) => ({
      name: `mirrored ${name}`,
      forecaster: mirrored(forecaster),
      school,
    })),
  ];
}
