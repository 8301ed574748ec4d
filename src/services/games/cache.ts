import { LRUCache } from 'lru-cache';
import { accountsIn, type GameState, type GameWithPlayers, hasEnded } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Events } from '../events';

const MAX_GAMES = 20_000;

/** Unfinished games as last seen. Never the truth: every write from it is checked against the stored version. */
export class GameCache {
  private readonly games = new LRUCache<string, GameState>({ max: MAX_GAMES });
  // Kept apart, and dropped at any ending of theirs, so that a result shows in the same player's other games.
  private readonly profiles: LRUCache<number, Profile>;

  constructor(events: Events) {
    const endings = events.followKeys<number>((userId) => `endings-of:${userId}`);
    this.profiles = new LRUCache({
      max: 2 * MAX_GAMES,
      noDisposeOnSet: true,
      onInsert: (_, userId, reason) => reason === 'add' && endings.added(userId),
      dispose: (_, userId) => endings.removed(userId),
    });
    events.on('gameSaved', ({ game }) => this.putGame(game));
    events.on('userChanged', (userId) => this.profiles.delete(userId));
  }

  get(id: string): GameWithPlayers | null {
    const game = this.games.get(id);
    if (!game) return null;
    const host = this.profiles.get(game.hostId);
    const guest = game.guestId === null ? null : this.profiles.get(game.guestId);
    return host && guest !== undefined ? { game, host, guest } : null;
  }

  /** Only for a game whose players were just read from the database. */
  put({ game, host, guest }: GameWithPlayers): void {
    if (hasEnded(game)) return this.dropGame(game.id);
    this.putGame(game);
    this.profiles.set(host.id, host);
    if (guest) this.profiles.set(guest.id, guest);
  }

  dropGame(id: string): void {
    this.games.delete(id);
  }

  private putGame(game: GameState): void {
    if (hasEnded(game)) {
      this.dropGame(game.id);
      for (const id of accountsIn(game)) this.profiles.delete(id);
    } else if (game.version > (this.games.peek(game.id)?.version ?? 0)) this.games.set(game.id, game);
  }
}
