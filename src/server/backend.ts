import { customAlphabet } from 'nanoid';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Outage } from '@/db/core/errors';
import { readSiteId } from '@/db/core/housekeeping';
import { openDatabase, type OpenDatabase } from '@/db/core/open';
import { Calendar } from '@/lib/calendar';
import type { Clock } from '@/lib/time';
import { createServices, type Services } from '@/services';
import type { Dependencies, Meters } from '@/services/dependencies';
import { Events } from '@/services/events';
import { Jobs } from '@/services/jobs';
import { type LimiterFactory, Rates } from '@/services/rates';
import { BotThreads } from './bot-threads';
import { linkRedis } from './redis';
import type { Settings } from './settings';

export interface Backend extends Pick<OpenDatabase, 'embedded'> {
  deps: Dependencies;
  services: Services;
  close(): Promise<void>;
}

interface BackendOptions {
  clock: Clock;
  log: Logger;
  meters: Meters;
  publicUrl: string;
}

/** Opens the database and Redis, and builds the services on them. */
export async function openBackend(settings: Settings, options: BackendOptions): Promise<Backend> {
  const { DATABASE_URL, DATA_DIR, REDIS_URL, SMTP_URL, ADMIN_TOKEN, allowances } = settings;
  const { clock, log } = options;
  const storage = await openDatabase(DATABASE_URL ? { url: DATABASE_URL } : { directory: DATA_DIR }, {
    clock,
    onAvailability: (outage) => logAvailability(log, outage),
  });
  const { database, embedded } = storage;

  const events = new Events();
  const redis = REDIS_URL
    ? await linkRedis(REDIS_URL, await readSiteId(database), events, log).catch(async (error: unknown) => {
        await storage.close();
        throw error;
      })
    : null;
  const createLimiter: LimiterFactory = redis?.createLimiter ?? ((limits) => new RateLimiterMemory(limits));
  const botRunner = new BotThreads();
  const deps: Dependencies = {
    ...options,
    database,
    calendar: new Calendar(settings.TIME_ZONE),
    botRunner,
    events,
    jobs: new Jobs(log),
    rates: new Rates(createLimiter, allowances),
    randomText: customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz'),
    chatHosts: settings.CHAT_HOSTS,
    mailEnabled: SMTP_URL !== undefined,
    adminEnabled: ADMIN_TOKEN !== undefined,
    usesRedis: redis !== null,
  };
  const services = createServices(deps);
  return {
    deps,
    services,
    embedded,
    async close() {
      services.referee.stop();
      await botRunner.close();
      redis?.close();
      await storage.close();
    },
  };
}

function logAvailability(log: Logger, outage: Outage | null): void {
  if (!outage) return log.info('The database is back');
  const problem = outage.reason === 'DISK_FULL' ? 'is out of disk space' : 'is not answering';
  log.error({ reason: String(outage.cause) }, `The database ${problem}`);
}
