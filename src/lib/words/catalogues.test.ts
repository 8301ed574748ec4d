import { parse } from '@formatjs/icu-messageformat-parser';
import { difference, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { findMessages } from '../../../scripts/messages';
import { loadCatalogue } from './catalogues';
import { LANGUAGES } from './languages';

const source = findMessages();

/** Each value and tag that a message uses, and each case of a `select`. */
function placeholdersIn(elements) {
  return elements.flatMap(({ type, value, options = {}, children = [], pluralType }) => [
    ...(type === 0 || value === undefined ? [] : [value]),
    ...(pluralType ? [] : Object.keys(options).map((option) => `${value}:${option}`)),
    ...[children, ...Object.values(options).map((option) => option.value)].flatMap(placeholdersIn),
  ]);
}

const shapeOf = (message) =>
  uniq(placeholdersIn(parse(message)))
    .sort()
    .join();

test.each(difference(Object.keys(LANGUAGES), ['en']))(
  'messages/%s.json has every message, with its placeholders',
  async (language) => {
    const catalogue = await loadCatalogue(language);
    const keys = Object.keys(catalogue);
    expect({
      missing: difference(source, keys),
      unused: difference(keys, source),
      misshapen: keys.filter(
        (english) => !catalogue[english] || shapeOf(catalogue[english]) !== shapeOf(english),
      ),
    }).toEqual({ missing: [], unused: [], misshapen: [] });
  },
);
