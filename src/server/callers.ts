import { hash, randomUUID, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'cookie';
import ipaddr from 'ipaddr.js';
import proxyAddress from 'proxy-addr';
import { SESSION_COOKIE, VISITOR_HEADER } from '@/lib/page-protocol';
import type { Caller } from '@/services/users/caller';
import type { Sessions } from '@/services/users/sessions';
import type { Settings } from './settings';

/** Works out who is behind a request or a WebSocket handshake. */
export class Callers {
  private readonly visitorSecret = `${randomUUID()} `;

  constructor(
    private readonly settings: Settings,
    private readonly publicUrl: string,
    private readonly sessions: Sessions,
  ) {}

  /** `authorization` outranks the cookie, even when its token is unknown. */
  async identify(request: IncomingMessage, authorization = request.headers.authorization): Promise<Caller> {
    const ip = this.ipOf(request);
    const bearer = bearerIn(authorization);
    if (bearer && this.isAdminToken(bearer)) return { ip, identity: null, isOperator: true };
    const token = bearer ?? this.cookieToken(request);
    return { ip, identity: token ? await this.sessions.identify(token) : null, isOperator: false };
  }

  cookieToken(request: IncomingMessage): string | undefined {
    return this.isOwnOrigin(request) ? parseCookies(request.headers.cookie ?? '')[SESSION_COOKIE] : undefined;
  }

  isOwnOrigin({ headers }: IncomingMessage): boolean {
    const { origin, host } = headers;
    if (origin === undefined) return !['cross-site', 'same-site'].includes(headers['sec-fetch-site'] ?? '');
    const hosts = [host, this.settings.TRUST_PROXY > 0 && headers['x-forwarded-host']];
    return origin === this.publicUrl || hosts.includes(URL.parse(origin)?.host ?? '');
  }

  /** What rates are counted against. An IPv6 customer gets a whole /64, so that counts as one address. */
  ipOf(request: IncomingMessage): string {
    const visitor = request.headers[VISITOR_HEADER];
    if (typeof visitor === 'string' && visitor.startsWith(this.visitorSecret))
      return visitor.slice(this.visitorSecret.length);
    const ip = proxyAddress(request, (_, hop) => hop < this.settings.TRUST_PROXY);
    if (!ipaddr.isValid(ip)) return 'unknown';
    const parsed = ipaddr.process(ip);
    return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
  }

  /** Lets a page that is being rendered call the API in its visitor's name. */
  visitorTicket(request: IncomingMessage): string {
    return this.visitorSecret + this.ipOf(request);
  }

  private isAdminToken(token: string): boolean {
    const { ADMIN_TOKEN } = this.settings;
    return (
      ADMIN_TOKEN !== undefined &&
      timingSafeEqual(hash('sha256', token, 'buffer'), hash('sha256', ADMIN_TOKEN, 'buffer'))
    );
  }
}

export function bearerIn(authorization: string | undefined): string | undefined {
  return /^\s*bearer\s(.*)$/is.exec(authorization ?? '')?.[1]?.trim();
}
