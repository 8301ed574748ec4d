import { findLobbyGames } from '@/db/games/lobby';
import { withPlayers } from '@/db/games/read';
import { countOnline } from '@/db/users/presence';
import type { GameStatus, GameWithPlayers } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { forEveryTopic, LiveQuery } from '../live/live-query';

export interface LobbyView {
  openGames: GameView[];
  liveGames: GameView[];
  playersOnline: number;
}

interface StoredLobby {
  games: GameWithPlayers[];
  playersOnline: number;
  /** Differs whenever anything that the lobby shows does. */
  fingerprint: string;
}

export class Lobby {
  private readonly live: LiveQuery<void, StoredLobby>;

  constructor(private readonly deps: Dependencies) {
    this.live = new LiveQuery(deps, {
      name: 'lobby',
      everyMs: 500,
      read: () => this.read().then(forEveryTopic),
      isNews: (lobby, last) => lobby.fingerprint !== last.fingerprint,
    });
  }

  async view(viewerId: number | null): Promise<LobbyView> {
    return this.present(await this.read(), viewerId);
  }

  watch(viewerId: number | null): Promise<Feed<LobbyView>> {
    return this.live.subscribe(undefined, (lobby) => this.present(lobby, viewerId));
  }

  private async read(): Promise<StoredLobby> {
    const { database, clock } = this.deps;
    const games = await withPlayers(database, await findLobbyGames(database, clock()));
    const playersOnline = await countOnline(database, clock());
    const fingerprint = [
      playersOnline,
      ...games.map(({ game, host }) => [game.id, game.version, host.name]),
    ].join();
    return { games, playersOnline, fingerprint };
  }

  private present({ games, playersOnline }: StoredLobby, viewerId: number | null): LobbyView {
    const now = this.deps.clock();
    const withStatus = (status: GameStatus): GameView[] =>
      games.filter(({ game }) => game.status === status).map((entry) => viewFor(entry, viewerId, now));
    return { openGames: withStatus('WAITING'), liveGames: withStatus('ACTIVE'), playersOnline };
  }
}
