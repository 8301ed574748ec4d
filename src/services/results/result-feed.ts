import { setTimeout as sleep } from 'node:timers/promises';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { batched } from '@/db/core/batched';
import { Outage } from '@/db/core/errors';
import {
  insertFeedEntries,
  listFeed,
  type NumberedGame,
  numberFeedEntries,
  readFeedState,
} from '@/db/results/feed';
import { type GameView, viewFor } from '@/lib/game/view';
import { PAGE_SIZE } from '@/lib/limits';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Audiences } from '../games/audiences';
import { expandFeed, type Feed } from '../live/feed';
import { forEveryTopic, LiveQuery } from '../live/live-query';
import { type Cursors, type Page, pageOf, type PageRequest, readCursor, writeCursor } from '../paging';
import type { Step } from './step';

export interface FeedItem {
  cursor: string;
  game: GameView;
}

export interface FeedRequest extends PageRequest {
  since?: Date | null;
  club?: string | null;
}

/** A place in the public feed, or in a club's. */
interface Place {
  position: number;
  clubId: string | null;
}

export const enterInFeed: Step = {
  open: (sql) => ({ save: ({ games }) => insertFeedEntries(sql, games) }),
};

/** A cursor beyond the head is from another database. To follow it would skip results unnoticed. */
function cursorsUpTo(head: number): Cursors<number> {
  return { name: 'results', key: z.int().min(0).max(head) };
}

const CURSORS = cursorsUpTo(Number.MAX_SAFE_INTEGER);

/** Every public result, once and in one order for all readers. Subscribers read the database at their own pace. */
export class ResultFeed {
  readonly heads: LiveQuery<void, number>;

  /** Numbers every result that was committed before the call, and gives the last position. */
  readonly catchUp = batched<void, number>(async (calls) => {
    const { database } = this.deps;
    let state = await readFeedState(database);
    if (state.hasUnnumbered) {
      for (let done = false; !done;) done = await database.transaction(numberFeedEntries);
      state = await readFeedState(database);
    }
    return calls.map(() => state.head);
  });

  // Two queues, so that readers of the distant past do not hold up those who are up to date.
  private readonly readLatest = this.sharedReader();
  private readonly readBacklog = this.sharedReader();

  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
  ) {
    this.heads = new LiveQuery(deps, {
      name: 'results',
      everyMs: 250,
      read: () => this.catchUp().then(forEveryTopic),
    });
    deps.jobs.every(SECOND, 'result numbers', () => this.catchUp());
  }

  async page(viewerId: number | null, request: FeedRequest): Promise<Page<GameView>> {
    const { database, clock } = this.deps;
    const clubId = await this.clubIdOf(viewerId, request.club);
    return pageOf(request, {
      ...cursorsUpTo(await this.catchUp()),
      start: 0,
      end: Number.MAX_SAFE_INTEGER,
      fetch: (slice) => listFeed(database, slice, { since: request.since, clubId }),
      keyOf: ({ position }) => position,
      present: (found) => viewFor(found, viewerId, clock()),
    });
  }

  async follow(
    viewerId: number | null,
    after?: string | null,
    club?: string | null,
  ): Promise<Feed<FeedItem>> {
    const clubId = await this.clubIdOf(viewerId, club);
    const head = await this.catchUp();
    let position = after == null ? head : readCursor(cursorsUpTo(head), after);
    const { clock } = this.deps;
    const read = (head: number): Promise<NumberedGame[]> =>
      (head - position > PAGE_SIZE.max ? this.readBacklog : this.readLatest)({ position, clubId });
    // It holds one page at most, and reads the next only when that has been taken.
    const items = expandFeed(
      () => this.heads.subscribe(undefined, (latest) => latest),
      async function* (latest) {
        while (position < latest) {
          const page = await read(latest).catch(waitOutOutage);
          // An empty page means that the remaining results are private or another club's.
          if (page?.length === 0) position = latest;
          for (const found of page ?? []) {
            position = found.position;
            yield { cursor: writeCursor(CURSORS, position), game: viewFor(found, viewerId, clock()) };
          }
        }
      },
    );
    return clubId ? this.audiences.whileMember(clubId, viewerId, () => Promise.resolve(items)) : items;
  }

  private async clubIdOf(viewerId: number | null, club?: string | null): Promise<string | null> {
    return club == null ? null : (await this.audiences.requireMember(club, viewerId)).clubId;
  }

  /** Reads the page after a place, once for all who ask together, and one page at a time to spare the pool. */
  private sharedReader(): (place: Place) => Promise<NumberedGame[]> {
    const keyOf = ({ position, clubId }: Place): string => `${position} ${clubId}`;
    return batched(async (places: readonly Place[]) => {
      const pages = new Map<string, NumberedGame[]>();
      for (const place of uniqBy(places, keyOf)) {
        const slice = { from: place.position, backwards: false, limit: PAGE_SIZE.max };
        pages.set(keyOf(place), await listFeed(this.deps.database, slice, place));
      }
      return places.map((place) => pages.get(keyOf(place)) ?? []);
    });
  }
}

function waitOutOutage(error: unknown): Promise<null> {
  if (!(error instanceof Outage)) throw error;
  return sleep(SECOND, null, { ref: false });
}
