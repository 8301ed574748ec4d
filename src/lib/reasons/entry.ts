export type RefusalCode =
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'RATE_LIMITED'
  | 'SERVICE_UNAVAILABLE';

/** English for a reason. A function's parameter is the type of the values that go with it. */
export type Wording = string | ((values: never) => string);

export type ValuesFor<Said> = Said extends (values: infer Values) => string ? Values : Record<never, never>;

export interface RefusalEntry {
  code: RefusalCode;
  /** The argument at fault, by each name that it has in the API. */
  fields?: readonly string[];
  say: Wording;
}

export type RefusalEntries = Record<string, RefusalEntry>;

export function word(say: Wording, values: object): string {
  return typeof say === 'string' ? say : say(values as never);
}
