import { mapValues } from 'es-toolkit';
import express, { type RequestHandler, type Router } from 'express';
import { z } from 'zod';
import { Refusal } from '@/lib/refusal';
import { type Caller, requirePlayer } from '@/services/users/caller';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import { openCookieJar } from './cookie-jar';

const FORM = z.object({ name: z.string(), language: z.string().optional() }).catch({ name: '' });
/** Enough of a refused name to mend it, and little enough for an address. */
const MAX_NAME_ECHOED = 100;

/** A club or a tournament. */
interface Group {
  checkNewcomer(caller: Caller, code: string, name: string): Promise<void>;
  /** Gives the path of the page to go to. */
  join(caller: Caller, code: string, name: string): Promise<string>;
}

/** Takes the forms of invitations, which work before any script has come. */
export function joinRoutes(api: Api): Router {
  const { clubs, tournaments } = api.services;
  const form = express.urlencoded({ limit: MAX_MESSAGE_BYTES });
  const club: Group = {
    checkNewcomer: (caller, code, name) => clubs.checkNewcomer(caller, code, name),
    join: async (caller, code, name) => `/c/${(await clubs.join(requirePlayer(caller), code, name)).clubId}`,
  };
  const tournament: Group = {
    checkNewcomer: (caller, code, name) => tournaments.checkNewcomer(caller, code, name),
    join: async (caller, code, name) => `/t/${(await tournaments.join(caller, code, name)).code}`,
  };
  return express
    .Router()
    .post('/join/:code', form, joining(api, club))
    .post('/t/:code', form, joining(api, tournament));
}

/**
 * A visitor is signed up first, and their browser then sends the form again with the new cookie. So neither a double tap
 * nor a blocked cookie leaves their name in the group with nobody to hold it.
 */
function joining(api: Api, group: Group): RequestHandler<{ code: string }> {
  return async (request, response) => {
    const { name, language } = FORM.parse(request.body);
    const { code } = request.params;
    try {
      if (!api.callers.isOwnOrigin(request)) throw new Refusal('ORIGIN_UNKNOWN');
      const visit = await api.callers.identify(request);
      const { caller } = visit;
      await api.services.rates.spend('ipOperations', caller.ip, 10);
      if (caller.identity) return response.redirect(303, await group.join(caller, code, name));

      if ('signed-up' in request.query) throw new Refusal('COOKIES_BLOCKED');
      await group.checkNewcomer(caller, code, name);
      await openCookieJar(api, request, response, visit).signIn(() =>
        api.services.sessions.signUp(caller, {
          name,
          language,
          isBot: false,
          listed: false,
          orNumbered: true,
        }),
      );
      response.redirect(307, `${request.path}?signed-up`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const query = {
        ...mapValues(error.values, String),
        refused: error.reason,
        name: name.slice(0, MAX_NAME_ECHOED),
      };
      response.redirect(303, `${request.path}?${new URLSearchParams(query)}`);
    }
  };
}
