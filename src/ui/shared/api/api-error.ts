import type { GraphQLFormattedError } from 'graphql';
import type { Reason } from '@/lib/reasons';

/** Besides the API's own: no answer came, or the page itself went wrong. */
type PageReason = 'UNREACHABLE' | 'PAGE_FAULT';

/** Why something that a page asked of the API did not happen. */
export class ApiError extends Error {
  readonly code: string;
  /** Undefined for a fault in the server or in the operation. */
  readonly reason: Reason | PageReason | undefined;
  readonly field: string | undefined;
  readonly values: Readonly<Record<string, unknown>>;

  constructor({ message, extensions: { code, reason, field, ...values } = {} }: GraphQLFormattedError) {
    super(message);
    this.code = String(code);
    this.reason = reason as ApiError['reason'];
    this.field = field as ApiError['field'];
    this.values = values;
  }
}

/** For `.catch()`: turns NOT_FOUND into null and lets the rest through. */
export function nullIfNotFound(error: unknown): null {
  if (error instanceof ApiError && error.code === 'NOT_FOUND') return null;
  throw error;
}

/** For `.catch()`: gives back a refusal that a page can explain, and lets faults through. */
export function keepRefusal(error: unknown): ApiError {
  if (error instanceof ApiError && ['NOT_FOUND', 'FORBIDDEN', 'RATE_LIMITED'].includes(error.code))
    return error;
  throw error;
}
