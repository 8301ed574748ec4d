import { LessThanOrEqual } from 'typeorm';
import { leaseChats, NO_FAILURE } from '@/db/clubs/chats';
import { repo } from '@/db/core/repo';
import { Chat, ChatPost } from '@/entities/clubs';
import { isOnHosts, requestFor } from '@/lib/club/webhooks';
import { after, DAY, SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { allFinished, backoffMs } from '../outboxes';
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

/** Twice a second, this keeps a node under Discord's limit of 50 requests a second from one address. */
const POSTS_AT_ONCE = 10;
/** Slack takes one message a second. */
const GAP_MS = SECOND;
/** How long a node has a chat to itself. No send takes so long, so it runs out only if the node dies. */
const LEASE_MS = 30 * SECOND;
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
    await allFinished(chats.map((chat) => this.deliverNext(chat)));
  }

  private async deliverNext(chat: Chat): Promise<void> {
    const { database, clock } = this.deps;
    const { clubId, url } = chat;
    const posts = repo(database, ChatPost);
    const where = { clubId, dueAt: LessThanOrEqual(clock()) };
    const post = await posts.findOne({ where, order: { dueAt: 'ASC' } });
    const isUseful = post && clock() < after(post.dueAt, USEFUL_FOR_MS);
    const text = isUseful ? await this.lines.word(post, chat.language) : null;
    const failure = text === null ? null : await this.post(url, text);
    if (post && failure?.next !== 'RETRY')
      await posts.delete({ clubId, kind: post.kind, subject: post.subject });
    const changes = text === null ? { freeAt: clock() } : afterPost(chat, failure, clock());
    // This changes nothing if an owner has set another URL since.
    await repo(database, Chat).update({ clubId, url }, changes);
  }

  private async post(webhook: string, text: string): Promise<ChatFailure | null> {
    const { url, body } = requestFor(webhook, text);
    return isOnHosts(url, this.deps.chatHosts)
      ? this.send(url, body)
      : { reason: 'CHAT_HOSTS', next: 'STOP' };
  }
}

function afterPost({ failures }: Chat, failure: ChatFailure | null, now: Date): Partial<Chat> {
  if (!failure) return { ...NO_FAILURE, freeAt: after(now, GAP_MS) };
  const waitMs = Math.max(failure.waitMs ?? 0, backoffMs(failures));
  const freeAt = failure.next === 'STOP' ? null : after(now, waitMs);
  return { freeAt, failures: failures + 1, lastFailure: failure.reason, failedAt: now };
}
