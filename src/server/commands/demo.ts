import { resolve } from 'node:path';
import { demoClubCode } from '../demo/club';
import { STYLE_LABELS } from '../demo/bots';
import { exhibit } from '../demo/exhibition';
import { publishLeague } from '../demo/league';
import { populate } from '../demo/populate';
import { createLog } from '../log';
import type { Settings } from '../settings';
import { serve } from './serve';

/** Serves a site of its own, apart from any real data, with a month of bots' games, a club and a running tournament. */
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
  const code = await demoClubCode(services, `${STYLE_LABELS[0]} Bot 1`);
  if (code) log.info(`Join a club at ${origins.local}/join/${code}`);
  await publishLeague(services);
  log.info(`Watch a tournament at ${origins.local}/t/${await exhibit(services, log)}/screen`);
}
