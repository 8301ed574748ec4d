import { pipeline } from 'node:stream/promises';
import express, { type Router } from 'express';
import { requireSession } from '@/services/users/caller';
import type { Api } from '../api';

/** The two things about an account that GraphQL cannot carry. */
export function accountRoutes({ services, callers }: Api): Router {
  return (
    express
      .Router()
      .get('/export', async (request, response) => {
        const holder = requireSession((await callers.identify(request)).caller);
        await services.presence.noteRequest(holder.userId);
        const pieces = await services.dataExport.open(holder);
        await pipeline(pieces, response.attachment('roshambo.json').set('cache-control', 'no-store'));
      })
      // RFC 8058: a mail client POSTs here. A GET, which scanners send too, only shows a page with a button.
      .post('/unsubscribe', async (request, response) => {
        await services.rates.spend('ipOperations', callers.ipOf(request), 10);
        const { token } = request.query;
        await services.accounts.unsubscribe(typeof token === 'string' ? token : '');
        response.type('text').send('Reminders are off.\n');
      })
  );
}
