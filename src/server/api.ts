import type { IncomingMessage } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import type { Gate } from '@/graphql/guards/gate';
import type { Services } from '@/services';
import type { Callers } from './callers';
import type { Metrics } from './metrics';

/** The most that a request body or a WebSocket message may hold. */
export const MAX_MESSAGE_BYTES = 100_000;

/** What HTTP and WebSocket share, so that they behave alike. */
export interface Api {
  schema: GraphQLSchema;
  services: Services;
  gate: Gate;
  callers: Callers;
  /** False for a request that must be refused with LOCAL_ONLY. */
  mayAnswer: (request: IncomingMessage) => boolean;
  metrics: Metrics;
  log: Logger;
  publicUrl: string;
}
