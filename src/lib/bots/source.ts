import { Refusal } from '../refusal';
import { MAX_SOURCE_BYTES } from './limits';

/** The source as it is stored and run, whichever editor saved it. */
export function parseSource(typed: string): string {
  const source = typed.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES)
    throw new Refusal('BOT_SOURCE_TOO_LONG', { max: MAX_SOURCE_BYTES });
  if (/[\0\p{Cs}]/u.test(source)) throw new Refusal('BOT_SOURCE_NOT_TEXT');
  return source;
}
