// What Slack's and Discord's incoming webhooks take.
import { Refusal } from '../refusal';

const MAX_URL_LENGTH = 1000;
const DISCORD_PATH = /^\/api\/(v\d+\/)?webhooks\/[^/]+\/[^/]+\/?$/;
const DISCORD_SUPPRESS_EMBEDS = 4;
const FULL_WIDTH_OFFSET = 0xfee0;

export function isOnHosts(url: URL, hosts: readonly string[]): boolean {
  return url.protocol === 'https:' && hosts.includes(url.host) && !url.username && !url.password;
}

export function parseWebhook(typed: string, hosts: readonly string[]): string {
  if (hosts.length === 0) throw new Refusal('NO_CHAT');
  const url = URL.parse(typed.trim());
  if (url && isOnHosts(url, hosts) && url.pathname !== '/' && url.href.length <= MAX_URL_LENGTH)
    return url.href;
  throw new Refusal('CHAT_URL_REFUSED', { hosts: hosts.join(', ') });
}

/** Other services, such as Mattermost, take Slack's form. */
export function requestFor(webhook: string, text: string): { url: URL; body: object } {
  const url = new URL(webhook);
  if (!DISCORD_PATH.test(url.pathname)) return { url, body: { text, unfurl_links: false } };
  // A URL as Discord hands it out means version 6, whose Retry-After is in milliseconds.
  url.pathname = url.pathname.replace(/^\/api(\/v\d+)?/, '/api/v10');
  // Without this, Discord answers before it knows whether the message was saved.
  url.searchParams.set('wait', 'true');
  return { url, body: { content: text, allowed_mentions: { parse: [] }, flags: DISCORD_SUPPRESS_EMBEDS } };
}

/** Swaps the characters that make mentions, links or formatting for look-alikes, as no escape works on every service. */
export function withoutMarkup(name: string): string {
  return name
    .replace(/[.。．｡]/g, '\u2024')
    .replace(/[@#<>&:/\\*_~`|[\]]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + FULL_WIDTH_OFFSET));
}
