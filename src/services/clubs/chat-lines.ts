import { listMembers } from '@/db/clubs/members';
import { readTable } from '@/db/clubs/table';
import { repo } from '@/db/core/repo';
import { Club, ClubResult } from '@/entities/clubs';
import type { Post } from '@/lib/club/posts';
import { withoutMarkup } from '@/lib/club/webhooks';
import { isolate } from '@/lib/isolate';
import { after, DAY } from '@/lib/time';
import type { Language } from '@/lib/words/languages';
import type { Dependencies } from '../dependencies';
import { type Translator, translatorFor } from '../outboxes';
import type { TournamentLookup } from '../tournaments/lookup';

const LEADERS_SHOWN = 3;

function shown(name: string): string {
  return isolate(withoutMarkup(name));
}

/** Words a club's posts. A post links to a page that only members can open, and never holds the invitation. */
export class ChatLines {
  constructor(
    private readonly deps: Dependencies,
    private readonly tournaments: TournamentLookup,
  ) {}

  /** Null if the post no longer applies. */
  async word({ clubId, kind, subject }: Post, language: Language): Promise<string | null> {
    const club = await repo(this.deps.database, Club).findOneBy({ id: clubId });
    if (!club) return null;
    const t = await translatorFor(language);
    const linked = (line: string | null, path: string): string | null =>
      line && `${line}\n${this.deps.publicUrl}${path}`;
    if (kind === 'GREETING') return linked(t('chat.greeting', { club: shown(club.name) }), `/c/${clubId}`);
    if (kind === 'DAILY') return linked(await this.daily(t, club, subject), `/c/${clubId}`);
    const line = kind === 'CHAMPION' ? this.champion(t, subject) : this.coming(t, club, subject);
    return linked(await line, `/t/${subject}`);
  }

  private async coming(t: Translator, { timeZone }: Club, code: string): Promise<string | null> {
    const { name, canEnter, status, startsAt } = await this.tournaments.known(null, code);
    if (!canEnter) return null;
    const tournament = shown(name);
    if (!startsAt || status !== 'OPEN') return t('chat.open', { tournament });
    const time = startsAt.toLocaleString(t.language, { timeZone, dateStyle: 'full', timeStyle: 'short' });
    return t('chat.coming', { tournament, time });
  }

  private async champion(t: Translator, code: string): Promise<string | null> {
    const { name, podium } = await this.tournaments.known(null, code);
    const names = await Promise.all(podium.filter(({ rank }) => rank === 1).map((first) => first.loadName()));
    if (names.length === 0) return null;
    return t('chat.champion', {
      tournament: shown(name),
      count: names.length,
      names: new Intl.ListFormat(t.language).format(names.map(shown)),
    });
  }

  private async daily(t: Translator, club: Club, day: string): Promise<string | null> {
    const { database } = this.deps;
    const days = { first: day, end: after(new Date(day), DAY).toISOString().slice(0, 10) };
    const rows = await readTable(database, club.id, days);
    if (rows.length === 0) return null;
    const names = new Map((await listMembers(database, club.id)).map(({ userId, name }) => [userId, name]));
    const leaders = rows
      .slice(0, LEADERS_SHOWN)
      .map(({ userId, points }) => `${shown(names.get(userId) ?? '')} (${points})`);
    return t('chat.daily', {
      club: shown(club.name),
      day: new Date(day).toLocaleDateString(t.language, { timeZone: 'UTC', weekday: 'long' }),
      games: await repo(database, ClubResult).countBy({ clubId: club.id, day }),
      leaders: leaders.join(', '),
    });
  }
}
