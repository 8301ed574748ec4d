import { type Chat, deletePost, findNextPost, leaseChats, NO_FAILURE, updateChat } from '@/db/clubs/chats';
import { isOnHosts, requestFor } from '@/lib/club/webhooks';
import { after, DAY, MINUTE, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { ChatLines } from './chat-lines';

export interface ChatFailure {
  /** Shown to the owners. It never holds the URL. */
  reason: string;
  next: 'RETRY' | 'DROP_POST' | 'STOP';
  /** As the service asked. */
  waitMs?: number;
}

/** Resolves with null once the service has taken the post. */
export type SendPost = (url: URL, body: object) => Promise<ChatFailure | null>;

/** In each round, which keeps a node under Discord's 50 requests a second from one address. */
const POSTS_AT_ONCE = 10;
/** Slack takes one message a second. */
const GAP_MS = SECOND;
/** Longer than a send can take, so it runs out only when a node has died. */
const LEASE_MS = 30 * SECOND;
const MAX_BACKOFF_MS = 15 * MINUTE;
const USEFUL_FOR_MS = DAY;

/** Empties the chats' outbox, one post at a time for each chat. No request ever waits for this. */
export class ChatPoster {
  constructor(
    private readonly deps: Dependencies,
    private readonly lines: ChatLines,
    private readonly send: SendPost,
  ) {}

  async deliverDue(): Promise<void> {
    const { database, clock } = this.deps;
    const chats = await leaseChats(database, clock(), after(clock(), LEASE_MS), POSTS_AT_ONCE);
    const results = await Promise.allSettled(chats.map((chat) => this.deliverNext(chat)));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  private async deliverNext(chat: Chat): Promise<void> {
    const { database, clock } = this.deps;
    const post = await findNextPost(database, chat.clubId, clock());
    const isUseful = post && clock() < after(post.dueAt, USEFUL_FOR_MS);
    const text = isUseful ? await this.lines.word(post, chat.language) : null;
    const outcome = text === null ? null : await this.post(chat, text);
    if (post && outcome?.failure?.next !== 'RETRY') await deletePost(database, post);
    await updateChat(database, chat, outcome?.changes ?? { freeAt: clock() });
  }

  private async post(
    chat: Chat,
    text: string,
  ): Promise<{ failure: ChatFailure | null; changes: Partial<Chat> }> {
    const { chatHosts, clock } = this.deps;
    const { url, body } = requestFor(chat.url, text);
    const failure: ChatFailure | null = isOnHosts(url, chatHosts)
      ? await this.send(url, body)
      : { reason: 'CHAT_HOSTS', next: 'STOP' };
    if (!failure) return { failure, changes: { ...NO_FAILURE, freeAt: after(clock(), GAP_MS) } };
    const waitMs = Math.max(failure.waitMs ?? 0, Math.min(2 ** chat.failures * GAP_MS, MAX_BACKOFF_MS));
    const freeAt = failure.next === 'STOP' ? null : after(clock(), waitMs);
    return {
      failure,
      changes: { freeAt, failures: chat.failures + 1, lastFailure: failure.reason, failedAt: clock() },
    };
  }
}
