import { parseArgs } from 'node:util';
import { camelCase, kebabCase, mapKeys, mapValues } from 'es-toolkit';

/**
 * Reads one flag for each default. A number takes a count, a boolean is a switch, a string takes
 * any text, and a list takes some of its own items, separated by commas.
 */
export function readOptions(defaults) {
  const flags = mapKeys(defaults, (_, name) => kebabCase(name));
  const options = mapValues(flags, (value) => ({ type: typeof value === 'boolean' ? 'boolean' : 'string' }));
  const given = mapValues(parseArgs({ options }).values, (value, flag) => parse(flag, value, flags[flag]));
  return { ...defaults, ...mapKeys(given, (_, flag) => camelCase(flag)) };
}

function parse(flag, value, byDefault) {
  if (typeof byDefault === 'number') {
    if (/^[1-9]\d*$/.test(value)) return Number(value);
    throw new Error(`--${flag} takes a whole number above 0, not "${value}".`);
  }
  if (Array.isArray(byDefault)) {
    const items = value.split(',').map((item) => item.trim().toLowerCase());
    if (items.every((item) => byDefault.includes(item))) return items;
    throw new Error(`--${flag} takes some of ${byDefault.join()}, not "${value}".`);
  }
  return value;
}
