import { uniq } from 'es-toolkit';
import { z } from 'zod';
import {
  type GameFilter,
  listAllGames,
  type ListedGame,
  listPastGames,
  listUserGames,
} from '@/db/games/lists';
import { GAME_FORMATS, GAME_STATUSES, type GameFormat, type GameStatus, hasEnded } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Situation } from '@/lib/reasons/situations';
import type { Round } from '@/lib/round';
import type { Dependencies } from '../dependencies';
import { END_OF_TIME, type Page, pageOf, type PageRequest } from '../paging';
import type { Caller } from '../users/caller';
import { type Audiences, type GameRequest, viewerIdOf } from './audiences';

export interface GamesRequest extends PageRequest {
  status?: readonly GameStatus[] | null;
  format?: GameFormat | null;
}

export interface History {
  game: GameView;
  situation: Situation;
  rounds: Round[] | null;
}

/** Looking games up. */
export class GameLookup {
  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
  ) {}

  async game(caller: Caller, request: GameRequest): Promise<GameView> {
    const found = await this.audiences.requireRequested(caller, request);
    return viewFor(found, viewerIdOf(caller), this.deps.clock(), found.holdsCode);
  }

  async history(caller: Caller, request: GameRequest): Promise<History> {
    const game = await this.game(caller, request);
    const situation: Situation = hasEnded(game) ? game.situation : { reason: 'NOT_COMPLETED', values: {} };
    return { game, situation, rounds: game.status === 'FINISHED' ? game.revealedRounds() : null };
  }

  allGames(viewerId: number | null, request: GamesRequest): Promise<Page<GameView>> {
    return this.page(viewerId, request, (filter) => listAllGames(this.deps.database, filter));
  }

  userGames(viewerId: number | null, userId: number, request: GamesRequest): Promise<Page<GameView>> {
    return this.page(viewerId, request, (filter) => listUserGames(this.deps.database, userId, filter));
  }

  pastGames(viewerId: number | null, userId: number, request: PageRequest): Promise<Page<GameView>> {
    return pageOf<ListedGame, [number, number], GameView>(request, {
      name: 'past',
      key: z.tuple([z.int().min(0).max(END_OF_TIME), z.int()]),
      start: [END_OF_TIME, 0],
      end: [0, 0],
      fetch: (slice) => listPastGames(this.deps.database, userId, viewerId, slice),
      keyOf: ({ game, position }) => [hasEnded(game) ? game.endedAt.getTime() : 0, position],
      present: (found) => viewFor(found, viewerId, this.deps.clock()),
    });
  }

  private page(
    viewerId: number | null,
    request: GamesRequest,
    list: (filter: GameFilter) => Promise<ListedGame[]>,
  ): Promise<Page<GameView>> {
    const statuses = uniq(request.status ?? GAME_STATUSES);
    const formats = request.format ? [request.format] : GAME_FORMATS;
    return pageOf(request, {
      name: 'games',
      key: z.int(),
      start: Number.MAX_SAFE_INTEGER,
      end: 0,
      fetch: (slice) => list({ statuses, formats, viewerId, ...slice }),
      keyOf: ({ position }) => position,
      present: (found) => viewFor(found, viewerId, this.deps.clock()),
    });
  }
}
