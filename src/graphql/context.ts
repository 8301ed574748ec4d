import DataLoader from 'dataloader';
import { once } from 'es-toolkit';
import type { GameRecord } from '@/lib/ranking';
import type { Services } from '@/services';
import type { Caller } from '@/services/users/caller';
import type { RatingPoint } from '@/services/users/directory';
import type { Session } from '@/services/users/sessions';

/** Lets a resolver sign a browser in or out. */
export interface CookieJar {
  /**
   * Opens a session and keeps it in the cookie. It is refused if the page's browser would not keep the cookie,
   * or if it would replace a name that has no password and the page has not `warned` of that.
   */
  signIn(open: () => Promise<Session>, options?: { warned: boolean }): Promise<Session>;
  clear(): void;
}

/** For where no cookie may be set. */
export const NO_COOKIES: CookieJar = { signIn: (open) => open(), clear: () => undefined };

export interface Context {
  services: Services;
  caller: Caller;
  viewerId: number | null;
  cookie: CookieJar;
  /** Fields of a user that cost a statement, batched over a whole answer. */
  loaders: () => Loaders;
}

interface Loaders {
  online: DataLoader<number, boolean>;
  ratingHistory: DataLoader<number, RatingPoint[]>;
  headToHead: DataLoader<number, GameRecord>;
}

// A socket keeps its context for hours, so a cached answer would go stale.
const UNCACHED = { cache: false };

export function createContext(services: Services, caller: Caller, cookie = NO_COOKIES): Context {
  const viewerId = caller.identity?.userId ?? null;
  const { presence, directory } = services;
  const loaders = once((): Loaders => ({
    online: new DataLoader(async (ids) => {
      const online = await presence.onlineAmong(ids);
      return ids.map((id) => online.has(id));
    }, UNCACHED),
    ratingHistory: new DataLoader((ids) => directory.ratingHistories(ids), UNCACHED),
    headToHead: new DataLoader((ids) => directory.headToHeads(viewerId ?? 0, ids), UNCACHED),
  }));
  return { services, caller, viewerId, cookie, loaders };
}
