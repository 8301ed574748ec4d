import { only } from '../tally';
import { counter } from './counter';
import { type Forecaster, mirrored } from './forecaster';
import { ANCHORS, beatOf, lastRounds, LENSES } from './lenses';
import { longestMatch } from './longest-match';
import { echo, reflex } from './reflexes';

type Named = [name: string, forecaster: Forecaster];

const RETENTIONS = { ever: 1, lately: 0.9, 'just now': 0.5 };

interface CounterFamily {
  lens: keyof typeof LENSES;
  anchor: keyof typeof ANCHORS;
  lengths: number[];
  spans: (keyof typeof RETENTIONS)[];
}

const COUNTERS: CounterFamily[] = [
  { lens: 'theirs', anchor: 'rock', lengths: [0, 1, 2, 3], spans: ['ever', 'lately', 'just now'] },
  { lens: 'theirs', anchor: 'rock', lengths: [4, 5], spans: ['ever'] },
  { lens: 'ours', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'just now'] },
  { lens: 'both', anchor: 'rock', lengths: [1, 2], spans: ['ever', 'just now'] },
  { lens: 'both', anchor: 'rock', lengths: [3], spans: ['ever'] },
  { lens: 'steps', anchor: 'theirs', lengths: [0, 1, 2], spans: ['ever', 'lately'] },
  { lens: 'steps', anchor: 'theirs', lengths: [3], spans: ['ever'] },
  { lens: 'outcomes', anchor: 'theirs', lengths: [1], spans: ['ever', 'lately'] },
  { lens: 'stepsAndOutcomes', anchor: 'theirs', lengths: [1, 2], spans: ['ever'] },
  { lens: 'outcomes', anchor: 'ours', lengths: [0], spans: ['lately'] },
  { lens: 'outcomes', anchor: 'sum', lengths: [0], spans: ['lately'] },
];

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** Forecasters that an opponent might be using on us, too. */
function patternFinders(): Named[] {
  const counters = COUNTERS.flatMap(({ lens, anchor, lengths, spans }) =>
    lengths.flatMap((length) =>
      spans.map((span): Named => [
        `${length} of ${lens}, from ${anchor}, ${span}`,
        counter(lastRounds(length, LENSES[lens]), ANCHORS[anchor], RETENTIONS[span]),
      ]),
    ),
  );
  const matches = (['theirs', 'ours', 'both'] as const).map((lens): Named => [
    `longest match of ${lens}`,
    longestMatch(LENSES[lens]),
  ]);
  return [...counters, ...matches, ...upTo(4).map((ago): Named => [`${ago} ago`, echo(ago)])];
}

function rhythms(): Named[] {
  return (['rock', 'theirs'] as const).flatMap((anchor) =>
    [4, 5, 6].map((beats): Named => [
      `bar of ${beats}, from ${anchor}`,
      counter(beatOf(beats), ANCHORS[anchor], RETENTIONS.ever),
    ]),
  );
}

function reflexes(): Named[] {
  const lens = LENSES.stepsAndOutcomes;
  return upTo(lens.symbols).map((nth) => [`reflex ${nth}`, reflex(lastRounds(1, lens), nth - 1)]);
}

/** A fresh set of every forecaster, under the names that the human prior knows them by. */
export function createForecasters(): Named[] {
  return [
    ['always rock', () => only(0)],
    ...reflexes(),
    ...rhythms(),
    ...patternFinders(),
    ...patternFinders().map(([name, forecaster]): Named => [`mirrored ${name}`, mirrored(forecaster)]),
  ];
}
