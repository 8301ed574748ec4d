import type { Database } from '@/db/core/database';
import type { Embedded } from '@/db/core/embedded/open';
import { checkpointIfDue, vacuum } from '@/db/core/embedded/upkeep';
import { MINUTE, SECOND } from '@/lib/time';
import type { Services } from '@/services';
import { ChatPoster } from '@/services/clubs/chat-poster';
import type { Dependencies } from '@/services/dependencies';
import type { Jobs } from '@/services/jobs';
import { Postman, type Send } from '@/services/mail/postman';
import { Reminders } from '@/services/mail/reminders';
import { sendPost } from './chat';
import type { Settings } from './settings';

export function scheduleEmbeddedUpkeep(jobs: Jobs, database: Database, { isBeingCopied }: Embedded): void {
  jobs.every(2 * SECOND, 'checkpoint', () => isBeingCopied() || checkpointIfDue(database));
  jobs.every(10 * MINUTE, 'vacuum', () => vacuum(database));
}

export function scheduleMail(deps: Dependencies, services: Services, settings: Settings, send: Send): void {
  const { jobs } = deps;
  const reminders = new Reminders(deps, settings.REMIND_AFTER_SECONDS * SECOND);
  const postman = new Postman(deps, services.links, reminders, send);
  jobs.onCron(settings.REMINDER_CRON, settings.TIME_ZONE, 'reminders', () => reminders.queueDue());
  jobs.every(500, 'outbox', (stopping) => postman.deliverDue(stopping));
  jobs.every(10 * SECOND, 'mail leases', () => postman.renewLeases());
}

export function scheduleChat(deps: Dependencies, { chatLines }: Services): void {
  const poster = new ChatPoster(deps, chatLines, sendPost);
  deps.jobs.every(500, 'chat', () => poster.deliverDue());
}
