import { WEAPONS } from '../weapons';
import { MAX_LOG_LINES, MAX_TEXT_LENGTH } from './limits';

/** The harness is told of a round by one number: four times the place here of the bot's throw, plus the other's. */
export const THROWS = [...WEAPONS, null];

/**
 * Runs in the sandbox before the bot, and gives `[choose, describe]`. A bot can upset it only to its own cost,
 * as whatever comes out is checked. `Math.random` is the SFC32 generator.
 */
export const HARNESS = `(print, a, b, c, d) => {
  const throws = ${JSON.stringify(THROWS)};
  const rounds = [];
  let history = [];
  let printed = 0;

  const show = (value) => {
    const isData = typeof value === 'object' && !(value instanceof Error || value instanceof Promise);
    const listed = (key, part) => (part instanceof Map || part instanceof Set ? [...part] : part);
    try {
      return (isData ? JSON.stringify(value, listed) : String(value)).slice(0, ${MAX_TEXT_LENGTH});
    } catch {
      return typeof value;
    }
  };
  const log = (...values) => {
    if (printed++ < ${MAX_LOG_LINES}) print(values.map(show).join(' ').slice(0, ${MAX_TEXT_LENGTH}));
  };
  globalThis.console = { log, info: log, warn: log, error: log, debug: log, table: log };

  Math.random = () => {
    const sum = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 4294967296;
  };

  return [
    (round) => {
      // A bot may pop, sort or reverse its history. Copying it for every throw would double the cost of a match.
      const last = rounds.length - 1;
      if (history.length !== rounds.length || history[0] !== rounds[0] || history[last] !== rounds[last])
        history = rounds.slice();
      if (round >= 0) history.push((rounds[last + 1] = { mine: throws[round >> 2], theirs: throws[round & 3] }));
      if (typeof choose !== 'function') return undefined;
      const given = choose(history);
      if (typeof given !== 'string') return show(given);
      const place = throws.indexOf(given.trim().toUpperCase());
      return place < 0 ? show(JSON.stringify(given)) : place;
    },
    (error) => String(error?.stack).slice(0, 2000).trim() + '\\n\\n' + show(error),
  ];
}`;
