import { STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { noop } from 'es-toolkit';
import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { asGraphQLErrors, presentError } from '@/graphql/errors';
import { Refusal } from '@/lib/refusal';
import { refusalInEnglish } from '@/lib/words/english';
import { MAX_MESSAGE_BYTES } from '../api';

/** Any other code is 400. */
const STATUSES: Partial<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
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
  return (thrown: Error, _request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    const mistake = clientStatus(thrown);
    const errors = asGraphQLErrors(mistake ? unreadable(mistake) : thrown).map((error) =>
      presentError(error.toJSON(), error, log),
    );
    const { code, retryAfterSeconds } = errors[0]?.extensions as { code: string; retryAfterSeconds?: number };
    if (retryAfterSeconds !== undefined) response.set('retry-after', String(retryAfterSeconds));
    response.status(mistake ?? STATUSES[code] ?? 400).json({ errors });
  };
}

/** A refusal in GraphQL's shape, for an answer that Express does not give. */
export function refusalBody(refusal: Refusal): string {
  const { code, reason } = refusal;
  return JSON.stringify({ errors: [{ message: refusalInEnglish(refusal), extensions: { code, reason } }] });
}

export function refuseUpgrade(stream: Duplex, refusal: Refusal): void {
  const status = STATUSES[refusal.code] ?? 400;
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  stream.on('error', noop).end(`${head}\r\n\r\n${refusalBody(refusal)}`, () => stream.destroy());
}
