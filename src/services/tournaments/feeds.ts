import { groupBy, identity, isEqual, keyBy, memoize, uniq } from 'es-toolkit';
import { findVersions } from '@/db/games/read';
import { type Announcement, findAnnouncements } from '@/db/tournaments/read';
import { SECOND } from '@/lib/time';
import { bellHasRung } from '@/lib/tournament/clock';
import { FORMATS } from '@/lib/tournament/formats';
import { gamesUnderWay, type Match, nextCodeOf, playersOf } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { type Audiences, viewerIdOf } from '../games/audiences';
import { expandFeed, type Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';
import type { Caller } from '../users/caller';
import type { RankedTournament, TournamentCache } from './cache';
import type { Cheers } from './cheers';
import { MAX_OWN_SHOWN, type TournamentLookup } from './lookup';
import { followedMatch, type MatchView, type TournamentView, type Views } from './views';

interface Viewer {
  code: string;
  viewerId: number | null;
  mine: boolean;
}

interface Reading extends Viewer {
  ranked: RankedTournament;
  readAtMs: number;
}

interface StageTopic {
  code: string;
  slot: number | null;
}

interface StageReading {
  ranked: RankedTournament;
  matches: Match[];
  fingerprint: string;
}

const POLL_MS = 250;
/** News of others is sent less often in a larger tournament, so that its traffic does not grow with the square. */
const ENTRANTS_A_POLL = 64;
const MINE_EVERY_MS = 10 * SECOND;

/** Subscriptions to tournaments. */
export class TournamentFeeds {
  private readonly tournaments: LiveQuery<Viewer, Reading>;
  private readonly stages: LiveQuery<StageTopic, StageReading>;
  private readonly announcements: LiveQuery<number, Announcement[]>;

  constructor(
    private readonly deps: Dependencies,
    private readonly cache: TournamentCache,
    private readonly lookup: TournamentLookup,
    private readonly views: Views,
    private readonly cheers: Cheers,
    private readonly audiences: Audiences,
  ) {
    this.announcements = new LiveQuery(deps, {
      name: 'club tournament subscribers',
      everyMs: SECOND,
      read: async (subscribers) => {
        const found = await findAnnouncements(deps.database, topicsOf(subscribers));
        const byUser = groupBy(found, ({ userId }) => userId);
        return (userId) => [byUser[userId]?.slice(0, MAX_OWN_SHOWN) ?? []];
      },
    });
    this.tournaments = new LiveQuery(deps, {
      name: 'tournament subscribers',
      everyMs: POLL_MS,
      read: async (subscribers) => {
        const byCode = await this.readAll(subscribers.map(({ topic }) => topic.code));
        const readAtMs = performance.now();
        return (viewer) => [{ ...viewer, ranked: byCode[viewer.code] as RankedTournament, readAtMs }];
      },
      isNews,
    });
    this.stages = new LiveQuery(deps, {
      name: 'stage subscribers',
      everyMs: 2 * POLL_MS,
      read: (subscribers) => this.readStages(subscribers.map(({ topic }) => topic)),
      isNews: (reading, last) => reading.fingerprint !== last.fingerprint,
    });
  }

  watch(caller: Caller, typedCode: string, mine: boolean): Promise<Feed<TournamentView>> {
    const viewerId = viewerIdOf(caller);
    return this.open(caller, typedCode, (code) =>
      this.tournaments.subscribe({ code, viewerId, mine }, ({ ranked }) => this.views.of(ranked, viewerId)),
    );
  }

  watchStage(caller: Caller, typedCode: string, slot: number | null): Promise<Feed<MatchView[]>> {
    return this.open(caller, typedCode, (code) =>
      this.stages.subscribe({ code, slot }, ({ ranked, matches }) =>
        matches.map((match) => this.views.match(ranked, match, viewerIdOf(caller))),
      ),
    );
  }

  /** The open and running tournaments of a user's clubs. */
  watchClubs(userId: number): Feed<TournamentView[]> {
    const { lookup } = this;
    const feed = (): Promise<Feed<Announcement[]>> => this.announcements.subscribe(userId, identity);
    return expandFeed(feed, async function* (announced) {
      yield await Promise.all(announced.map(({ code }) => lookup.known(userId, code)));
    });
  }

  private async open<Item>(
    caller: Caller,
    typedCode: string,
    subscribe: (code: string) => Promise<Feed<Item>>,
  ): Promise<Feed<Item>> {
    const { code, clubId } = (await this.lookup.require(caller, typedCode)).state;
    return clubId
      ? this.audiences.whileMember(clubId, viewerIdOf(caller), () => subscribe(code))
      : subscribe(code);
  }

  private async readAll(codes: string[]): Promise<Record<string, RankedTournament>> {
    return keyBy(
      await Promise.all(uniq(codes).map((code) => this.cache.known(code))),
      ({ state }) => state.code,
    );
  }

  private async readStages(topics: StageTopic[]): Promise<(topic: StageTopic) => StageReading[]> {
    const byCode = await this.readAll(topics.map(({ code }) => code));
    const featured = memoize(({ state, table }: RankedTournament) =>
      FORMATS[state.format].featured(state, table),
    );
    const matchesOf = ({ code, slot }: StageTopic): Match[] => {
      const ranked = byCode[code] as RankedTournament;
      const { matches, stage } = ranked.state;
      return slot === null
        ? featured(ranked)
        : matches.filter((one) => one.stage === stage && one.slot === slot);
    };
    const games = await findVersions(this.deps.database, gamesUnderWay(uniq(topics.flatMap(matchesOf))), []);
    const versions = new Map<string | null, number>(games.map(({ id, version }) => [id, version]));
    return (topic) => {
      const [ranked, matches] = [byCode[topic.code] as RankedTournament, matchesOf(topic)];
      const parts = matches.map((match) => [
        [match.stage, match.slot, match.gameId, match.outcome, match.forfeits, versions.get(match.gameId)],
        playersOf(match).map((userId) => ranked.byUser.get(userId)?.status),
        this.cheers.in(topic.code, match),
      ]);
      return [{ ranked, matches, fingerprint: parts.join() }];
    };
  }
}

function isNews(reading: Reading, last: Reading): boolean {
  const { state, table } = reading.ranked;
  if (state.version <= last.ranked.state.version) return false;
  const pollsApart = Math.ceil(table.length / ENTRANTS_A_POLL) - 1;
  const apartMs = reading.mine && state.status === 'RUNNING' ? MINE_EVERY_MS : pollsApart * POLL_MS;
  return reading.readAtMs - last.readAtMs >= apartMs || !isEqual(urgentPart(reading), urgentPart(last));
}

/** What a viewer is told of at once. */
function urgentPart({ ranked, viewerId }: Reading): unknown[] {
  const { state, byUser } = ranked;
  const me = viewerId === null ? undefined : byUser.get(viewerId);
  const pause = state.status === 'RUNNING' && state.pause;
  const match = me && followedMatch(ranked, me);
  return [
    [state.name, state.status, state.stage, pause, bellHasRung(state), nextCodeOf(state)],
    [me?.status, me?.out, me?.resting, me?.fans, me?.cheersFor],
    [match?.gameId, match?.outcome, match?.forfeits],
  ];
}
