import { resolve } from 'node:path';
import { createLog } from '../log';
import { populate } from '../demo/populate';
import type { Settings } from '../settings';
import { serve } from './serve';

/** Serves a site of its own, apart from any real data, with a month of bots' games to look at. */
export async function demo(given: Settings, root: string): Promise<void> {
  const settings: Settings = {
    ...given,
    DATA_DIR: resolve('demo-data'),
    DATABASE_URL: undefined,
    REDIS_URL: undefined,
    SMTP_URL: undefined,
  };
  await populate(settings, createLog(settings));
  await serve(settings, root);
}
