import { isUtf8 } from 'node:buffer';
import { parse } from 'dotenv';
import { SetupError } from '@/lib/setup-error';
import { isSettingName } from './settings';

/** Gives the values in a `.env` file, and refuses one in which a setting would be lost or cut short. */
export function parseEnvFile(bytes: Buffer): Record<string, string> {
  // UTF-16 without a byte order mark is valid UTF-8, but for its zero bytes.
  if (!isUtf8(bytes) || bytes.includes(0)) throw new SetupError('.env is not UTF-8 text. Save it as UTF-8.');
  const values = parse(bytes);
  for (const [, name = '', rest = ''] of String(bytes).matchAll(/^\s*(?:export\s+)?(\w+)(.*)/gm)) {
    if (!isSettingName(name)) continue;
    if (!(name in values)) throw new SetupError(`In .env, ${name} must be followed by = and its value.`);
    if (rest.includes(`${values[name] || '='}#`))
      throw new SetupError(`In .env, put the value of ${name} in quotes: a # would start a comment.`);
  }
  return values;
}
