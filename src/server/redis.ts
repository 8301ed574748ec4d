import { randomUUID } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { Events, SiteEvent } from '@/services/events';
import type { LimiterFactory } from '@/services/rates';

export interface RedisLink {
  createLimiter: LimiterFactory;
  close(): void;
}

/**
 * Carries events and rate limits between nodes. Nothing waits for Redis: while it is away, events
 * are dropped, watchers catch up from the database, and each node counts rates for itself.
 */
export async function linkRedis(
  url: string,
  siteId: string,
  events: Events,
  log: Logger,
): Promise<RedisLink> {
  const channel = `roshambo:${siteId}`;
  const nodeId = randomUUID();
  const options = {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 3000,
  };
  const commands = new Redis(url, {
    ...options,
    commandTimeout: 500,
    socketTimeout: 2000,
    enableAutoPipelining: true,
  });
  const subscriber = new Redis(url, { ...options, autoResubscribe: false, keepAlive: 5000 });

  let away = false;
  const onError = ({ message }: Error): void => {
    if (!away)
      log.warn({ reason: message }, 'Redis is not answering; nodes will catch up through the database');
    away = true;
  };
  commands.on('error', onError).on('ready', () => {
    if (away) log.info('Redis is back');
    away = false;
  });

  subscriber.on('error', onError).on('ready', () => void subscriber.subscribe(channel).catch(onError));
  subscriber.on('messageBuffer', (_: Buffer, message: Buffer) => {
    try {
      const [from, event] = deserialize(message) as [string, SiteEvent];
      if (from !== nodeId) events.deliver(event);
    } catch (error) {
      log.error({ err: error }, 'An event from another node was dropped');
    }
  });
  events.onPublished((event) => void commands.publish(channel, serialize([nodeId, event])).catch(onError));

  await Promise.allSettled([commands.connect(), subscriber.connect()]);
  return {
    createLimiter: (limits) =>
      new RateLimiterRedis({
        ...limits,
        storeClient: commands,
        keyPrefix: `${channel}:${limits.keyPrefix}`,
        insuranceLimiter: new RateLimiterMemory(limits),
      }),
    close() {
      commands.disconnect();
      subscriber.disconnect();
    },
  };
}
