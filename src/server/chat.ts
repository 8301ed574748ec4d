import { once } from 'node:events';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { clamp, noop } from 'es-toolkit';
import { DAY, SECOND } from '@/lib/time';
import type { ChatFailure } from '@/services/clubs/chat-poster';

const TIMEOUT_MS = 10 * SECOND;
/** Discord bans an address that goes on using a webhook after one of these. */
const GONE = [401, 403, 404, 410];

/** Posts to a webhook. `node:https` follows no redirect. */
export async function sendPost(url: URL, body: object): Promise<ChatFailure | null> {
  const headers = { 'content-type': 'application/json', 'user-agent': 'Roshambo' };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const sent = request(url, { method: 'POST', headers, signal }).end(JSON.stringify(body));
    // An error in the middle of the answer is reported by the answer too.
    sent.on('error', noop);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return failureIn(response, await text(response));
  } catch (error) {
    const reason = signal.aborted ? 'ETIMEDOUT' : String((error as NodeJS.ErrnoException).code);
    return { reason, next: 'RETRY' };
  }
}

function failureIn({ statusCode: status = 0, headers }: IncomingMessage, body: string): ChatFailure | null {
  if (status >= 200 && status < 300) return null;
  // Slack answers with one word, such as no_service. Anything longer might quote the URL.
  const reason = `${status} ${/^[a-z_]{1,40}$/.test(body) ? body : (STATUS_CODES[status] ?? '')}`;
  if (status < 400 || GONE.includes(status)) return { reason, next: 'STOP' };
  if (status < 500 && status !== 408 && status !== 429) return { reason, next: 'DROP_POST' };
  return { reason, next: 'RETRY', waitMs: clamp(Number(headers['retry-after']) * SECOND || 0, 0, DAY) };
}
