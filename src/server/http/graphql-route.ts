import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import compression from 'compression';
import cors from 'cors';
import express, { type Request, type Response, type Router } from 'express';
import { GraphQLError, OperationTypeNode } from 'graphql';
import { type Context, createContext } from '@/graphql/context';
import { presentError } from '@/graphql/errors';
import { Refusal } from '@/lib/refusal';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import type { Visit } from '../callers';
import type { EventStreams } from '../sockets/event-streams';
import { readStreamRequest } from '../sockets/stream-request';
import { openCookieJar } from './cookie-jar';

const noSubscriptions: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      didResolveOperation({ operation }) {
        if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return Promise.resolve();
        const originalError = new Refusal('NEEDS_STREAM');
        throw new GraphQLError(originalError.message, {
          originalError,
          extensions: { http: { status: 400 } },
        });
      },
    }),
};

export async function graphqlRoute(api: Api, streams: EventStreams): Promise<Router> {
  const apollo = new ApolloServer<Context>({
    schema: api.schema,
    logger: api.log,
    formatError: (formatted, error) => presentError(formatted, error, api.log),
    // The gate has parsed and validated the document already. Apollo's key is a prefix, a colon and the hash.
    documentStore: {
      get: (key) => Promise.resolve(api.gate.cachedDocument(key.slice(key.lastIndexOf(':') + 1))),
      set: () => Promise.resolve(),
      delete: () => Promise.resolve(),
    },
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // The cookie counts only from our own origin, which is the stronger guard, and plain GETs stay possible.
    csrfPrevention: false,
    // A stored query would get past the gate.
    persistedQueries: false,
    stopOnTerminationSignals: false,
    plugins: [
      noSubscriptions,
      // It would wrap every resolver, on sockets too, and nothing here may be cached.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await apollo.start();

  return (
    express
      .Router()
      .use(cors({ maxAge: 86_400, exposedHeaders: ['Retry-After'] }))
      // A move's answer is just under the usual threshold. Event streams opt out with `no-transform`.
      .use(compression({ threshold: 512 }))
      .get('/', (request, response, next) => {
        const isBrowsing = request.query.query === undefined && request.accepts(['json', 'html']) === 'html';
        return isBrowsing ? response.redirect('/explorer') : next();
      })
      .all(
        '/',
        express.json({ limit: MAX_MESSAGE_BYTES }),
        async (request, response, next) => {
          const startedAt = performance.now();
          response.set('cache-control', 'no-store');
          const visit = await api.callers.identify(request);
          const toStream = await readStreamRequest(request, visit.caller, api.gate);
          if (toStream) return streams.serve(toStream, visit.caller, response);
          response.once('finish', () => api.metrics.operationAnswered('http', startedAt));
          response.locals.context = await admit(api, request, response, visit);
          next();
        },
        expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(res.locals.context as Context) }),
      )
  );
}

async function admit(api: Api, request: Request, response: Response, visit: Visit): Promise<Context> {
  const { gate, services } = api;
  // Apollo answers 500 to a missing body, and 400 to an empty one.
  const body = (request.body ??= {}) as { query?: unknown };
  const { caller } = visit;
  const sources = [body.query, request.query.query].filter((source) => typeof source === 'string');
  for (const source of sources) await gate.admit(caller, source);

  if (caller.identity) await services.presence.noteRequest(caller.identity.userId);
  return createContext(services, caller, openCookieJar(api, request, response, visit));
}
