import { hash, randomUUID, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { sortBy } from 'es-toolkit';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { isSessionCookie, SESSION_COOKIE, VISITOR_HEADER } from '@/lib/page-protocol';
import { Refusal } from '@/lib/refusal';
import type { Services } from '@/services';
import type { Caller } from '@/services/users/caller';
import type { Settings } from './settings';

/** Each costs a look at the database. */
const MAX_COOKIES_TRIED = 4;

export interface SessionCookie {
  name: string;
  token: string;
}

export interface Visit {
  caller: Caller;
  /** The cookie by which the caller is known, if it is by one. */
  cookie?: SessionCookie;
}

/** Works out who is behind a request or a WebSocket handshake. */
export class Callers {
  private readonly visitorSecret = `${randomUUID()} `;

  /** Where this site keeps a session when `SESSION_COOKIE` may be another's. */
  private readonly spareCookie: string;

  constructor(
    private readonly settings: Settings,
    private readonly publicUrl: string,
    private readonly services: Pick<Services, 'sessions' | 'rates'>,
    siteId: string,
  ) {
    this.spareCookie = `${SESSION_COOKIE}_${siteId.slice(0, 8)}`;
  }

  /** `authorization` outranks the cookie, even when its token is unknown. */
  async identify(request: IncomingMessage, authorization = request.headers.authorization): Promise<Visit> {
    const nobody: Caller = { ip: this.ipOf(request), identity: null, isOperator: false };
    const bearer = bearerIn(authorization);
    if (bearer === '') return { caller: nobody };
    if (bearer) {
      const identity = await this.services.sessions.identify(bearer);
      return { caller: identity ? { ...nobody, identity } : await this.tryAsOperator(nobody, bearer) };
    }

    for (const cookie of this.isOwnOrigin(request) ? this.sessionCookies(request) : []) {
      const identity = await this.services.sessions.identify(cookie.token);
      if (identity) return { caller: { ...nobody, identity }, cookie };
    }
    return { caller: nobody };
  }

  /** The likeliest first. Another site's suffix can be ours too: a copy of the database has a new id. */
  sessionCookies({ headers }: IncomingMessage): SessionCookie[] {
    const cookies = Object.entries(parseCookies(headers.cookie ?? '')).flatMap(([name, token]) =>
      token && isSessionCookie(name) && /^\w+$/.test(name) ? [{ name, token }] : [],
    );
    const likelihood = ({ name }: SessionCookie): number => [SESSION_COOKIE, this.spareCookie].indexOf(name);
    return sortBy(cookies, [(cookie) => -likelihood(cookie)]).slice(0, MAX_COOKIES_TRIED);
  }

  /** A name for a new session that overwrites no other site's. */
  freeCookieName(request: IncomingMessage): string {
    const isTaken = this.sessionCookies(request).some(({ name }) => name === SESSION_COOKIE);
    return isTaken ? this.spareCookie : SESSION_COOKIE;
  }

  isOwnOrigin({ headers }: IncomingMessage): boolean {
    const { origin, host } = headers;
    if (origin === undefined) return !['cross-site', 'same-site'].includes(headers['sec-fetch-site'] ?? '');
    if (origin === this.publicUrl) return true;
    const page = URL.parse(origin);
    // Behind several proxies the first entry is the visitor's, and a proxy may spell out the usual port.
    const forwarded = this.settings.TRUST_PROXY > 0 && headers['x-forwarded-host']?.toString().split(',')[0];
    return [host, forwarded].some(
      (given) => page?.host && given && URL.parse(`${page.protocol}//${given}`)?.host === page.host,
    );
  }

  /** What rates are counted against. An IPv6 customer gets a whole /64, so that counts as one address. */
  ipOf(request: IncomingMessage): string {
    const visitor = request.headers[VISITOR_HEADER];
    if (typeof visitor === 'string' && visitor.startsWith(this.visitorSecret))
      return visitor.slice(this.visitorSecret.length);
    const ip = withoutPort(proxyAddress(request, (_, hop) => hop < this.settings.TRUST_PROXY));
    if (!ipaddr.isValid(ip)) return 'unknown';
    const parsed = ipaddr.process(ip);
    return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
  }

  /** Lets a page that is being rendered call the API in its visitor's name. */
  visitorTicket(request: IncomingMessage): string {
    return this.visitorSecret + this.ipOf(request);
  }

  /** Any token that is nobody's may be a guess. It is paid for first, so that guesses sent together count too. */
  private async tryAsOperator(nobody: Caller, token: string): Promise<Caller> {
    const { ADMIN_TOKEN } = this.settings;
    const { rates } = this.services;
    if (ADMIN_TOKEN === undefined) return nobody;
    try {
      await rates.spend('adminGuesses', nobody.ip);
    } catch (error) {
      if (error instanceof Refusal) return { ...nobody, overGuessed: error };
      throw error;
    }
    const isOperator = timingSafeEqual(
      hash('sha256', token, 'buffer'),
      hash('sha256', ADMIN_TOKEN, 'buffer'),
    );
    if (isOperator) await rates.refund('adminGuesses', nobody.ip);
    return { ...nobody, isOperator };
  }
}

/** Some proxies write `203.0.113.7:51234` or `[2001:db8::7]:51234`. */
function withoutPort(address = ''): string {
  return (/^\[(.+)\](?::\d+)?$/.exec(address) ?? /^(.*\.\d+):\d+$/.exec(address))?.[1] ?? address;
}

export function bearerIn(authorization: string | undefined): string | undefined {
  return /^\s*bearer\s(.*)$/is.exec(authorization ?? '')?.[1]?.trim();
}
