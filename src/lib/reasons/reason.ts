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

export interface ReasonEntry<Values> {
  code: RefusalCode;
  /** The argument at fault, by each name that it has in the API. */
  fields: readonly string[];
  /** Never set: it only carries the type. */
  values?: Values;
}

export function reason<Values = Record<never, never>>(
  code: RefusalCode,
  ...fields: string[]
): ReasonEntry<Values> {
  return { code, fields };
}
