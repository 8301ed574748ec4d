import { writeFileSync } from 'node:fs';
import { round, zip } from 'es-toolkit';
import { createEnsemble } from '../../src/lib/cpu/ensemble';
import type { Forecast } from '../../src/lib/cpu/forecasters';
import { Regression } from '../../src/lib/cpu/models';
import type { Move } from '../../src/lib/cpu/moves';
import { isForTuning, type Person, readPeople } from './people';

const LEARNING_RATE = 0.002;
const PASSES = 2;

interface Example {
  forecasts: Forecast[];
  played: Move;
}

function examplesFrom({ turns }: Person): Example[] {
  const ensemble = createEnsemble();
  const afterEachTurn = turns.map((turn) => ensemble.forecastAfter(turn));
  return turns
    .slice(1)
    .map(({ opponent }, index) => ({ forecasts: afterEachTurn[index] ?? [], played: opponent }));
}

const path = process.argv[2];
if (!path) throw new Error('Name the recorded throws: tsx bench/cpu/fit-prior.ts <file.csv>');

// Later examples weigh more. So people are interleaved, and openings come last, since sets are short.
const examples = zip(...readPeople(path).filter(isForTuning).map(examplesFrom))
  .reverse()
  .flat()
  .filter((example) => example !== undefined);

const regression = new Regression(LEARNING_RATE);
for (let pass = 0; pass < PASSES; pass++) {
  for (const { forecasts, played } of examples) {
    regression.predict(forecasts);
    regression.learn(played);
  }
}

const entries = zip(createEnsemble().names, regression.weights).map(
  ([name, weights]) => `  '${name}': [${weights.map((weight) => round(weight, 3)).join(', ')}],`,
);
writeFileSync(
  new URL('../../src/lib/cpu/human-prior.ts', import.meta.url),
  `// Written by bench/cpu/fit-prior.ts, from throws collected by Erik Brockbank and Edward Vul.
import type { Tally } from './moves';

/** How far people in general follow each forecaster: as it is, and rotated by one and by two steps. */
export const HUMAN_PRIOR: Record<string, Tally> = {
${entries.join('\n')}
};
`,
);
