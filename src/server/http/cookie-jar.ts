import { parse as parseCookies } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { type CookieJar, NO_COOKIES } from '@/graphql/context';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { Refusal } from '@/lib/refusal';
import { MINUTE } from '@/lib/time';
import type { Identity } from '@/services/users/caller';
import { type Session, SESSION_IDLE_MS } from '@/services/users/sessions';
import type { Api } from '../api';
import type { Visit } from '../callers';

/** Set with the same options as a session's cookie, to learn whether the browser sends such a cookie back. */
const TRIAL_COOKIE = 'roshambo_trial';

/** Renews the request's session cookie. Cookies count only from our own origin, and not beside a token. */
export function openCookieJar(api: Api, request: Request, response: Response, visit: Visit): CookieJar {
  const { callers } = api;
  if (visit.byToken) return NO_COOKIES;
  if (callers.isOwnOrigin(request)) return new OwnCookieJar(api, request, response, visit);
  if (request.get(CLIENT_HEADER) !== CLIENTS.page) return NO_COOKIES;

  // One of our pages, at an address that we do not know as ours: a proxy has changed the Host header.
  const refusal = new Refusal('ORIGIN_UNKNOWN');
  if (callers.sessionCookies(request).length > 0) throw refusal;
  return { ...NO_COOKIES, signIn: () => Promise.reject(refusal) };
}

class OwnCookieJar implements CookieJar {
  private readonly name: string;
  private readonly options: CookieOptions;
  private holder: Identity | null;

  constructor(
    private readonly api: Api,
    private readonly request: Request,
    private readonly response: Response,
    { caller, cookie }: Visit,
  ) {
    this.name = cookie?.name ?? api.callers.cookieName;
    this.options = { httpOnly: true, sameSite: 'lax', secure: api.publicUrl.startsWith('https:') };
    this.holder = caller.identity;
    if (cookie) this.set(cookie.token);
  }

  async signIn(open: () => Promise<Session>, { warned = false } = {}): Promise<Session> {
    const isPage = this.request.get(CLIENT_HEADER) === CLIENTS.page;
    if (isPage) this.requireCookies();
    const kept = isPage && warned ? null : await this.nameToKeepSignedIn();
    if (isPage && kept) throw new Refusal('NAME_WOULD_BE_LOST', { name: kept });

    const session = await open();
    if (!kept) this.set(session.token);
    if (isPage) this.response.clearCookie(TRIAL_COOKIE, this.options);
    return session;
  }

  clear(): void {
    this.holder = null;
    this.withoutCookies().clearCookie(this.name, this.options);
  }

  /** A page's first try is refused and given the trial cookie, and it tries once more. */
  private requireCookies(): void {
    const { headers } = this.request;
    if (parseCookies(headers.cookie ?? '')[TRIAL_COOKIE]) return;
    this.response.cookie(TRIAL_COOKIE, '1', { ...this.options, maxAge: MINUTE });
    throw this.options.secure && headers.origin?.startsWith('http:')
      ? new Refusal('COOKIE_NEEDS_HTTPS', { url: this.api.publicUrl })
      : new Refusal('COOKIES_BLOCKED');
  }

  /** The name of the cookie's user, if a new session must not take their place. A program keeps its own tokens. */
  private async nameToKeepSignedIn(): Promise<string | null> {
    const { holder, request } = this;
    if (!holder || request.headers.origin === undefined) return null;
    const { user, hasPassword } = await this.api.services.accounts.view(holder);
    return !hasPassword || request.get(CLIENT_HEADER) === CLIENTS.explorer ? user.name : null;
  }

  private set(token: string): void {
    this.withoutCookies().cookie(this.name, token, { ...this.options, maxAge: SESSION_IDLE_MS });
  }

  private withoutCookies(): Response {
    this.response.removeHeader('set-cookie');
    return this.response;
  }
}
