import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';
import { deserialize, serialize } from 'node:v8';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { SetupError } from '@/lib/setup-error';
import { type Channel, channelsOf, type Events, type SiteEvent } from '@/services/events';
import type { LimiterFactory } from '@/services/rates';

export interface RedisLink {
  createLimiter: LimiterFactory;
  close(): void;
}

const SHARDED =
  'REDIS_URL names one part of a Redis Cluster, where nodes cannot share rate limits. Give it a Redis or Valkey without cluster mode.';

/** ioredis sends no server name, which a host that serves several needs. TLS allows none for an IP address. */
function tlsFor(url: string): ConnectionOptions | undefined {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'rediss:') return undefined;
  return isIP(hostname.replace(/^\[|]$/g, '')) ? {} : { servername: hostname };
}

/** A server that is in no cluster refuses this command. A cluster of one server is not sharded either. */
async function isSharded(redis: Redis): Promise<boolean> {
  const nodes = await redis.cluster('NODES').catch(() => null);
  return typeof nodes === 'string' && !/myself,master.* 0-16383$/m.test(nodes);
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
  const prefix = `roshambo:${siteId}`;
  const nameOf = (channel: Channel): string => `${prefix}:${channel}`;
  const nodeId = randomUUID();
  const options = {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: 3000,
    tls: tlsFor(url),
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
  const onAnswer = (): void => {
    if (commands.status !== 'ready' || subscriber.status !== 'ready') return;
    if (away) log.info('Redis is back');
    away = false;
  };
  for (const link of [commands, subscriber]) link.on('error', onError);
  commands.on('ready', onAnswer);
  subscriber.on(
    'ready',
    () => void subscriber.subscribe(...events.followed.map(nameOf)).then(onAnswer, onError),
  );
  events.onFollowing((channel, isFollowed) => {
    if (subscriber.status === 'ready')
      subscriber[isFollowed ? 'subscribe' : 'unsubscribe'](nameOf(channel)).catch(onError);
  });

  subscriber.on('messageBuffer', (_: Buffer, message: Buffer) => {
    try {
      const [from, event] = deserialize(message) as [string, SiteEvent];
      if (from !== nodeId) events.deliver(event);
    } catch (error) {
      log.error({ err: error }, 'An event from another node was dropped');
    }
  });
  events.onPublished((event) => {
    const message = serialize([nodeId, event]);
    for (const channel of channelsOf(event))
      commands.publish(nameOf(channel), message).then(onAnswer, onError);
  });

  await Promise.allSettled([commands.connect(), subscriber.connect()]);
  const close = (): void => {
    commands.disconnect();
    subscriber.disconnect();
  };
  if (await isSharded(commands)) {
    close();
    throw new SetupError(SHARDED);
  }
  // Redis may have been away at the start. By now games are running, so this only logs.
  commands.on('ready', () => void isSharded(commands).then((sharded) => sharded && log.error(SHARDED)));
  return {
    createLimiter: (limits) =>
      new RateLimiterRedis({
        ...limits,
        storeClient: commands,
        keyPrefix: `${prefix}:${limits.keyPrefix}`,
        insuranceLimiter: new RateLimiterMemory(limits),
      }),
    close,
  };
}
