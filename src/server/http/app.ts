import { attempt } from 'es-toolkit';
import express, { type Express } from 'express';
import { VISITOR_HEADER } from '@/lib/page-protocol';
import { Refusal } from '@/lib/refusal';
import { refusalInEnglish } from '@/lib/words/english';
import type { Api } from '../api';
import type { Pages } from '../pages/open';
import type { EventStreams } from '../sockets/event-streams';
import { accountRoutes } from './account-routes';
import { errorHandler } from './error-handler';
import { graphqlRoute } from './graphql-route';
import { joinRoutes } from './join-routes';
import { contentSecurityPolicy, securityHeaders } from './security-headers';

interface Options {
  pages: Pages | undefined;
  streams: EventStreams;
  /** Throws while the node cannot serve. */
  checkHealth: () => Promise<void>;
}

export async function createApp(api: Api, { pages, streams, checkHealth }: Options): Promise<Express> {
  const app = express().set('etag', false);
  app.use(securityHeaders(api.publicUrl), (request, response, next) => {
    if (api.mayAnswer(request)) return next();
    const refusal = new Refusal('LOCAL_ONLY');
    if (request.accepts(['json', 'html']) !== 'html') throw refusal;
    response
      .status(403)
      .type('text')
      .send(`${refusalInEnglish(refusal)}\n`);
  });
  app.get('/healthz', async (_, response) => {
    await checkHealth();
    response.set('cache-control', 'no-store').type('text').send('ok\n');
  });
  app.use('/graphql', await graphqlRoute(api, streams));
  app.use('/account', accountRoutes(api));
  app.use(joinRoutes(api));
  if (pages) {
    app.use(contentSecurityPolicy(pages.development), (request, response) => {
      request.headers[VISITOR_HEADER] = api.callers.signedAddress(request);
      // A link cut off in the middle of an escape is a page not found, but Next would answer 500.
      if (attempt(() => decodeURIComponent(request.path))[0])
        request.url = request.url.replaceAll('%', '%25');
      // Next would take a name that ends in .rsc for a request for the page's data.
      request.url = request.url.replace(/^\/(players|bots)\/[^/?]*/, (path) => path.replaceAll('.', '%2E'));
      return pages.handle(request, response);
    });
  }
  return app.use(errorHandler(api.log));
}
