import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import cors from 'cors';
import express, { type Request, type Response, type Router } from 'express';
import { type DocumentNode, GraphQLError, OperationTypeNode } from 'graphql';
import { type Context, type CookieJar, createContext } from '@/graphql/context';
import { presentError } from '@/graphql/errors';
import { documentCache } from '@/graphql/guards/document-cache';
import { SESSION_COOKIE } from '@/lib/page-protocol';
import { Refusal } from '@/lib/refusal';
import { SESSION_IDLE_MS } from '@/services/users/sessions';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import { bearerIn } from '../callers';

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

export async function graphqlRoute(api: Api): Promise<Router> {
  const validated = documentCache<DocumentNode>((document) => document);
  const apollo = new ApolloServer<Context>({
    schema: api.schema,
    logger: api.log,
    formatError: (formatted, error) => presentError(formatted, error, api.log),
    documentStore: {
      get: (key) => Promise.resolve(validated.get(key)),
      set: (key, document) => Promise.resolve(void validated.set(key, document)),
      delete: (key) => Promise.resolve(validated.delete(key)),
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

  return express
    .Router()
    .use(cors({ maxAge: 86_400, exposedHeaders: ['Retry-After'] }))
    .get('/', (request, response, next) => {
      const isBrowsing = request.query.query === undefined && request.accepts(['json', 'html']) === 'html';
      return isBrowsing ? response.redirect('/explorer') : next();
    })
    .all(
      '/',
      express.json({ limit: MAX_MESSAGE_BYTES }),
      async (request, response, next) => {
        const startedAt = performance.now();
        response.once('finish', () => api.metrics.operationAnswered('http', startedAt));
        response.set('cache-control', 'no-store');
        response.locals.context = await admit(api, request, response);
        next();
      },
      expressMiddleware(apollo, { context: ({ res }) => Promise.resolve(res.locals.context as Context) }),
    );
}

async function admit(api: Api, request: Request, response: Response): Promise<Context> {
  const { callers, gate, services } = api;
  // Apollo takes a missing body for a mistake of ours, and an empty one for the client's.
  const body = (request.body ??= {}) as { query?: unknown };
  const caller = await callers.identify(request);
  const sources = [body.query, request.query.query].filter((source) => typeof source === 'string');
  for (const source of sources) await gate.admit(caller, source);

  if (!callers.isOwnOrigin(request) || bearerIn(request.headers.authorization))
    return createContext(services, caller);
  const cookie = cookieJar(response, api.publicUrl);
  const token = callers.cookieToken(request);
  if (token && caller.identity) cookie.set(token);
  return createContext(services, caller, cookie);
}

function cookieJar(response: Response, publicUrl: string): CookieJar {
  const options = { httpOnly: true, sameSite: 'lax', secure: publicUrl.startsWith('https:') } as const;
  const afresh = (): Response => (response.removeHeader('set-cookie'), response);
  return {
    set: (token) => afresh().cookie(SESSION_COOKIE, token, { ...options, maxAge: SESSION_IDLE_MS }),
    clear: () => afresh().clearCookie(SESSION_COOKIE, options),
  };
}
