import type { ErrorRequestHandler } from 'express';
import { GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import { presentError } from '@/graphql/errors';
import type { RefusalCode } from '@/lib/reasons/entry';
import { Refusal } from '@/lib/refusal';
import { MAX_MESSAGE_BYTES } from '../api';

const STATUSES: Record<RefusalCode, number> = {
  BAD_REQUEST: 400,
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  SERVICE_UNAVAILABLE: 503,
};

/** Express and its body parser mark the client's mistakes with a 4xx status. */
function clientStatus(error: unknown): number | null {
  const { status = 500 } = error as { status?: number };
  return status < 500 ? status : null;
}

function unreadable(status: number): Refusal {
  return status === 413
    ? new Refusal('REQUEST_TOO_LARGE', { maxKilobytes: MAX_MESSAGE_BYTES / 1000 })
    : new Refusal('REQUEST_UNREADABLE');
}

/** Answers whatever stopped a request before GraphQL ran, in GraphQL's shape. */
export function errorHandler(log: Logger): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const mistake = clientStatus(thrown);
    const error = mistake ? unreadable(mistake) : thrown;
    const presented = presentError(
      error instanceof GraphQLError ? error.toJSON() : { message: '' },
      error,
      log,
    );
    if (error instanceof Refusal && typeof error.values.retryAfterSeconds === 'number')
      response.set('retry-after', String(error.values.retryAfterSeconds));
    const status =
      mistake ??
      (error instanceof Refusal ? STATUSES[error.code] : error instanceof GraphQLError ? 400 : 500);
    response.status(status).json({ errors: [presented] });
  };
}
