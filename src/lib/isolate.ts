import { mapValues } from 'es-toolkit';

/** For a name in plain text, such as a title or mail: keeps right-to-left letters from reordering the words around it. */
export function isolate(name: string | null | undefined): string {
  return name && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : (name ?? '');
}

/** For the values of a refusal, any of which may be a name. */
export function isolateAll(values: object): Record<string, string | number> {
  return mapValues(values as Record<string, string | number>, (value) =>
    typeof value === 'string' ? isolate(value) : value,
  );
}

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
