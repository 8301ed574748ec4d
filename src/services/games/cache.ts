import { LRUCache } from 'lru-cache';
import { type GameState, type GameWithPlayers, hasEnded } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';

const MAX_GAMES = 20_000;

/** Unfinished games as last seen. Never the truth: every write from it is checked against the stored version. */
export class GameCache {
  private readonly games = new LRUCache<string, GameState>({ max: MAX_GAMES });
  // Kept apart, so that a result in one game shows in the same player's other games.
  private readonly profiles = new LRUCache<number, Profile>({ max: 2 * MAX_GAMES });

  get(id: string): GameWithPlayers | null {
    const game = this.games.get(id);
    if (!game) return null;
    const host = this.profiles.get(game.hostId);
    const guest = game.guestId === null ? null : this.profiles.get(game.guestId);
    return host && guest !== undefined ? { game, host, guest } : null;
  }

  putGame(game: GameState): void {
    if (hasEnded(game)) this.games.delete(game.id);
    else if (game.version > (this.games.peek(game.id)?.version ?? 0)) this.games.set(game.id, game);
  }

  /** Only for players who were just read from the database or written to it. */
  putPlayers({ host, guest }: GameWithPlayers): void {
    this.profiles.set(host.id, host);
    if (guest) this.profiles.set(guest.id, guest);
  }

  dropGame(id: string): void {
    this.games.delete(id);
  }

  dropPlayer(id: number): void {
    this.profiles.delete(id);
  }
}
