import { findLobbyGames } from '@/db/games/lobby';
import { withPlayers } from '@/db/games/read';
import { countOnline } from '@/db/users/presence';
import type { GameStatus, GameWithPlayers } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { PolledFeed } from '../live/polled-feed';

export interface LobbyView {
  openGames: GameView[];
  liveGames: GameView[];
  playersOnline: number;
}

interface Snapshot {
  games: GameWithPlayers[];
  playersOnline: number;
  fingerprint: string;
}

export class Lobby {
  readonly feed = new PolledFeed<Snapshot>(
    () => this.read(),
    ({ fingerprint }) => fingerprint,
  );

  constructor(private readonly deps: Dependencies) {}

  async view(viewerId: number | null): Promise<LobbyView> {
    return this.present(await this.read(), viewerId);
  }

  watch(viewerId: number | null): Promise<Feed<LobbyView>> {
    return this.feed.subscribe(undefined, (snapshot) => this.present(snapshot, viewerId));
  }

  private async read(): Promise<Snapshot> {
    const { database, clock } = this.deps;
    const games = await withPlayers(database, await findLobbyGames(database, clock()));
    const playersOnline = await countOnline(database, clock());
    const fingerprint = [
      playersOnline,
      ...games.map(({ game, host }) => [game.id, game.version, host.name]),
    ].join();
    return { games, playersOnline, fingerprint };
  }

  private present({ games, playersOnline }: Snapshot, viewerId: number | null): LobbyView {
    const now = this.deps.clock();
    const withStatus = (status: GameStatus): GameView[] =>
      games.filter(({ game }) => game.status === status).map((entry) => viewFor(entry, viewerId, now));
    return { openGames: withStatus('WAITING'), liveGames: withStatus('ACTIVE'), playersOnline };
  }
}
