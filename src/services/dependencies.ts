import type { Logger } from 'pino';
import type { Database } from '@/db/core/database';
import type { Calendar } from '@/lib/calendar';
import type { Clock } from '@/lib/time';
import type { BotRunner } from './bots/runner';
import type { Events } from './events';
import type { Jobs } from './jobs';
import type { Rates } from './rates';

export interface Meters {
  moveAnswered(): void;
  deadlineEnforced(lateMs: number): void;
}

/** What `server/` hands to every service. */
export interface Dependencies {
  database: Database;
  clock: Clock;
  calendar: Calendar;
  events: Events;
  rates: Rates;
  jobs: Jobs;
  botRunner: BotRunner;
  log: Logger;
  meters: Meters;
  /** A secret of this many random letters and digits. */
  randomText: (length: number) => string;
  publicUrl: string;
  chatHosts: readonly string[];
  mailEnabled: boolean;
  adminEnabled: boolean;
  usesRedis: boolean;
}
