import { resolve } from 'node:path';
import { createLog } from '../log';
import { HOUSE_BOT, playForever } from '../demo/house-bot';
import { populate } from '../demo/populate';
import type { Settings } from '../settings';
import { serve } from './serve';

/** Serves a site of its own, apart from any real data, with bots to look at and one to play. */
export async function demo(given: Settings, root: string): Promise<void> {
  const settings: Settings = {
    ...given,
    DATA_DIR: resolve('demo-data'),
    DATABASE_URL: undefined,
    REDIS_URL: undefined,
    SMTP_URL: undefined,
  };
  const log = createLog(settings);
  const botId = await populate(settings, log);
  const { services } = await serve(settings, root);
  log.info(`Challenge ${HOUSE_BOT} from the lobby to try online play alone`);
  await playForever(services, botId, log);
}
