// What a club posts to its chat, and when.
import type { Calendar } from '../calendar';
import { after, before, HOUR, MINUTE } from '../time';
import type { TournamentState } from '../tournament/state';

export interface Post {
  clubId: string;
  kind: 'GREETING' | 'COMING' | 'SOON' | 'CHAMPION' | 'DAILY';
  /** A tournament's code, or a day. */
  subject: string;
  dueAt: Date;
}

const REMIND_BEFORE_MS = 10 * MINUTE;

/** A day's results are posted in the morning after it, and not at midnight. */
export function dailyPost(clubId: string, calendar: Calendar, playedAt: Date): Post {
  const dueAt = after(calendar.periodAt('TODAY', playedAt).endsAt, 9 * HOUR);
  return { clubId, kind: 'DAILY', subject: calendar.dayAt(playedAt), dueAt };
}

/** One at once, and a reminder if it starts much later. */
export function announcementsOf({ clubId, code: subject, createdAt, startsAt }: TournamentState): Post[] {
  if (clubId === null) return [];
  const coming: Post = { clubId, kind: 'COMING', subject, dueAt: createdAt };
  if (!startsAt || startsAt < after(createdAt, 3 * REMIND_BEFORE_MS)) return [coming];
  return [coming, { ...coming, kind: 'SOON', dueAt: before(startsAt, REMIND_BEFORE_MS) }];
}
