import { resolve } from 'node:path';
import { exhibit } from '../demo/exhibition';
import { createLog } from '../log';
import { populate } from '../demo/populate';
import type { Settings } from '../settings';
import { serve } from './serve';

/** Serves a site of its own, apart from any real data, with a month of bots' games and a running tournament. */
export async function demo(given: Settings, root: string): Promise<void> {
  const settings: Settings = {
    ...given,
    DATA_DIR: resolve('demo-data'),
    DATABASE_URL: undefined,
    REDIS_URL: undefined,
    SMTP_URL: undefined,
  };
  const log = createLog(settings);
  await populate(settings, log);
  const { services, origins } = await serve(settings, root);
  log.info(`Watch a tournament at ${origins.local}/t/${await exhibit(services, log)}/screen`);
}
