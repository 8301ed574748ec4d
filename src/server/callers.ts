import { hash, randomUUID, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import { once, sortBy } from 'es-toolkit';
import ipaddr from 'ipaddr.js';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import {
  CLIENT_HEADER,
  CLIENTS,
  isSessionCookie,
  isToken,
  SESSION_COOKIE,
  VISITOR_HEADER,
} from '@/lib/page-protocol';
import { Refusal } from '@/lib/refusal';
import type { Services } from '@/services';
import type { Caller } from '@/services/users/caller';
import type { Settings } from './settings';

/** Each cookie that is tried costs a database query. */
const MAX_COOKIES_TRIED = 4;

interface SessionCookie {
  name: string;
  token: string;
}

export interface Visit {
  caller: Caller;
  /** The cookie by which the caller is known, if it is by one. */
  cookie?: SessionCookie;
  /** Whether a token was sent, known or not. Cookies are then neither read nor set. */
  byToken?: boolean;
}

/** Works out who is behind a request or a WebSocket handshake. */
export class Callers {
  private readonly visitorSecret = `${randomUUID()} `;

  /** Where a new session is kept. */
  readonly cookieName: string;
  private readonly warnOfProxy = once(() =>
    this.log.warn(
      'A request came with X-Forwarded-For, but TRUST_PROXY is not set, so all visitors behind that proxy share one address and its limits. Set TRUST_PROXY to the number of proxies in front of this server.',
    ),
  );

  constructor(
    private readonly settings: Settings,
    private readonly publicUrl: string,
    private readonly services: Pick<Services, 'sessions' | 'rates'>,
    private readonly log: Logger,
    siteId: string,
  ) {
    this.cookieName = `${SESSION_COOKIE}_${siteId.slice(0, 8)}`;
  }

  /** `socketAuthorization` is from a socket's first message. A token outranks the cookie, even when it is unknown. */
  async identify(request: IncomingMessage, socketAuthorization?: string): Promise<Visit> {
    const nobody: Caller = { ip: this.ipOf(request), identity: null, isOperator: false };
    const socketToken = bearerIn(socketAuthorization);
    if (socketToken !== undefined) return { caller: await this.holderOf(socketToken, nobody), byToken: true };

    const { headers } = request;
    const bearer = bearerIn(headers.authorization) ?? '';
    const isFromPage = headers[CLIENT_HEADER] === CLIENTS.page || (headers.upgrade && headers.origin);
    // A page sets no such header, so it is a sign-in gateway's, and must not count as a guess at ADMIN_TOKEN.
    const holder = isFromPage && !isToken(bearer) ? nobody : await this.holderOf(bearer, nobody);
    if (isToken(bearer) || holder.identity || holder.isOperator) return { caller: holder, byToken: true };

    for (const cookie of this.isOwnOrigin(request) ? this.sessionCookies(request) : []) {
      const identity = await this.services.sessions.identify(cookie.token);
      if (identity) return { caller: { ...holder, identity }, cookie };
    }
    return { caller: holder };
  }

  /** This site's own comes first. The others may hold its sessions too, as a copy of the database has a new suffix. */
  sessionCookies({ headers }: IncomingMessage): SessionCookie[] {
    const cookies = Object.entries(parseCookies(headers.cookie ?? '')).flatMap(([name, token]) =>
      token && isSessionCookie(name) && /^\w+$/.test(name) ? [{ name, token }] : [],
    );
    return sortBy(cookies, [({ name }) => name !== this.cookieName, ({ name }) => name.length]).slice(
      0,
      MAX_COOKIES_TRIED,
    );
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
    if (this.settings.TRUST_PROXY === 0 && request.headers['x-forwarded-for']) this.warnOfProxy();
    const ip = withoutPort(proxyAddress(request, (_, hop) => hop < this.settings.TRUST_PROXY));
    if (!ipaddr.isValid(ip)) return 'unknown';
    const parsed = ipaddr.process(ip);
    return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
  }

  /** The value of `VISITOR_HEADER`, with which a page that is being rendered calls the API from its visitor's address. */
  signedAddress(request: IncomingMessage): string {
    return this.visitorSecret + this.ipOf(request);
  }

  private async holderOf(bearer: string, nobody: Caller): Promise<Caller> {
    const { ADMIN_TOKEN } = this.settings;
    const { rates, sessions } = this.services;
    const identity = bearer ? await sessions.identify(bearer) : null;
    if (identity || !bearer || ADMIN_TOKEN === undefined) return { ...nobody, identity };
    const isOperator = timingSafeEqual(
      hash('sha256', bearer, 'buffer'),
      hash('sha256', ADMIN_TOKEN, 'buffer'),
    );
    // A player's ended token is no guess. An ADMIN_TOKEN of the same shape is too long to be guessed.
    if (isToken(bearer)) return { ...nobody, isOperator };
    // A right guess is counted too and then given back, so that past the limit it fails like a wrong one.
    try {
      await rates.spend('adminGuesses', nobody.ip);
    } catch (error) {
      if (error instanceof Refusal) return { ...nobody, overGuessed: error };
      throw error;
    }
    if (isOperator) await rates.refund('adminGuesses', nobody.ip);
    return { ...nobody, isOperator };
  }
}

/** Some proxies write `203.0.113.7:51234` or `[2001:db8::7]:51234`. */
function withoutPort(address = ''): string {
  return (/^\[(.+)\](?::\d+)?$/.exec(address) ?? /^(.*\.\d+):\d+$/.exec(address))?.[1] ?? address;
}

function bearerIn(authorization: string | undefined): string | undefined {
  return /^\s*bearer\s(.*)$/is.exec(authorization ?? '')?.[1]?.trim();
}
