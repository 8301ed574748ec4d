import type { Message } from '../words/message';
import { english, type Translator } from '../words/translator';

export type RefusalCode =
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'RATE_LIMITED'
  | 'SERVICE_UNAVAILABLE'
  | 'GRAPHQL_PARSE_FAILED'
  | 'GRAPHQL_VALIDATION_FAILED'
  | 'OPERATION_RESOLUTION_FAILURE'
  | 'PERSISTED_QUERY_NOT_SUPPORTED';

/** Pages translate a message. The other two kinds are worded for programs only. */
export type Wording = Message<unknown> | string | ((values: never) => string);

export type ValuesFor<Said> =
  Said extends Message<infer Values extends object>
    ? Values
    : Said extends (values: infer Values) => string
      ? Values
      : Record<never, never>;

export interface RefusalEntry {
  code: RefusalCode;
  /** The argument at fault, by each name that it has in the API. */
  fields?: readonly string[];
  say: Wording;
}

export type RefusalEntries = Record<string, RefusalEntry>;

export function word(say: Wording, values: object, t: Translator = english): string {
  if (typeof say === 'string') return say;
  return typeof say === 'function' ? say(values as never) : t.parts(say, values).join('');
}
