import type { Database } from '@/db/core/database';
import type { Embedded } from '@/db/core/embedded/open';
import { checkpointIfDue, vacuum } from '@/db/core/embedded/upkeep';
import { deleteExpired } from '@/db/core/housekeeping';
import { foldTallies } from '@/db/rankings/totals';
import { before, MINUTE, SECOND } from '@/lib/time';
import type { Services } from '@/services';
import type { Dependencies } from '@/services/dependencies';
import { Postman, type Send } from '@/services/mail/postman';
import { Reminders } from '@/services/mail/reminders';
import { SESSION_IDLE_MS } from '@/services/users/sessions';
import type { Job, Jobs } from './jobs';
import type { Settings } from './settings';

export function scheduleUpkeep(jobs: Jobs, { database, clock }: Dependencies, services: Services): void {
  const inTurn = (ms: number, name: string, job: Job): void =>
    jobs.every(ms, name, (stopping) => services.presence.hasTurn(ms) && job(stopping));

  jobs.every(250, 'results', () => services.resultFeed.heads.poll());
  inTurn(SECOND, 'result numbers', () => services.resultFeed.catchUp());
  inTurn(500, 'deadlines', () => services.referee.sweep());
  inTurn(500, 'tournaments', () => services.director.sweep());
  jobs.every(250, 'tournament watchers', () => services.tournamentFeeds.poll());
  jobs.every(500, 'stage watchers', () => services.tournamentFeeds.stages.poll());
  jobs.every(500, 'lobby', () => services.lobby.feed.poll());
  inTurn(SECOND, 'watchers', () => services.watchers.catchUp());
  jobs.every(SECOND, 'heartbeat', () => services.presence.heartbeat());
  jobs.every(SECOND, 'online', () => services.presence.feed.poll());
  jobs.every(SECOND, 'totals', () => services.rankings.totalsFeed.poll());
  jobs.every(5 * SECOND, 'endings', () => services.unseenEndings.feed.poll());
  inTurn(10 * SECOND, 'tallies', () => foldTallies(database));
  inTurn(10 * SECOND, 'idle ratings', (stopping) => services.rankingUpkeep.unlistIdleRatings(stopping));
  inTurn(10 * SECOND, 'old periods', () => services.rankingUpkeep.purgeOldPeriods());
  jobs.every(MINUTE, 'expiry', () => deleteExpired(database, clock(), before(clock(), SESSION_IDLE_MS)));
}

export function scheduleEmbeddedUpkeep(jobs: Jobs, database: Database, { isBeingCopied }: Embedded): void {
  jobs.every(2 * SECOND, 'checkpoint', () => isBeingCopied() || checkpointIfDue(database));
  jobs.every(10 * MINUTE, 'vacuum', () => vacuum(database));
}

export function scheduleMail(
  jobs: Jobs,
  deps: Dependencies,
  services: Services,
  settings: Settings,
  send: Send,
): void {
  const reminders = new Reminders(deps, settings.REMIND_AFTER_SECONDS * SECOND);
  const postman = new Postman(deps, services.links, reminders, send);
  jobs.onCron(settings.REMINDER_CRON, 'reminders', () => reminders.queueDue());
  jobs.every(500, 'outbox', (stopping) => postman.deliverDue(stopping));
  jobs.every(10 * SECOND, 'mail leases', () => postman.renewLeases());
}
