import { Outage } from '@/db/core/errors';
import { cancel, resign } from '@/lib/game/leave';
import { join, nameInGroup, ready, unready } from '@/lib/game/seating';
import { type Choice, selectWeapon } from '@/lib/game/select';
import { hasEnded } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Audiences } from './audiences';
import { parseGameId } from './game-id';
import type { Action, Referee } from './referee';

/** What a player does within one game. */
export class Play {
  constructor(
    private readonly deps: Dependencies,
    private readonly referee: Referee,
    private readonly audiences: Audiences,
  ) {}

  async join(userId: number, gameId: string): Promise<GameView> {
    const { clubId } = (await this.audiences.requireGame(userId, gameId)).game;
    const name = clubId && (await this.audiences.requireMember(clubId, userId)).name;
    return this.act(userId, gameId, (game, now) => {
      const joined = join(game, userId, now);
      return name ? nameInGroup(joined, userId, name) : joined;
    });
  }

  ready(userId: number, gameId: string): Promise<GameView> {
    return this.act(userId, gameId, (game, now) => ready(game, userId, now));
  }

  unready(userId: number, gameId: string): Promise<GameView> {
    return this.act(userId, gameId, (game) => unready(game, userId));
  }

  async selectWeapon(userId: number, gameId: string, choice: Choice): Promise<GameView> {
    const view = await this.act(userId, gameId, (game, now) => selectWeapon(game, userId, choice, now));
    this.deps.meters.moveAnswered();
    return view;
  }

  cancel(userId: number, gameId: string): Promise<GameView> {
    return this.act(userId, gameId, (game, now) => cancel(game, userId, now));
  }

  resign(userId: number, gameId: string): Promise<GameView> {
    return this.act(userId, gameId, (game, now) => resign(game, userId, now));
  }

  private async act(userId: number, gameId: string, action: Action): Promise<GameView> {
    let [wasActive, wasUnfinished] = [false, false];
    const saved = await this.referee
      .act(parseGameId(gameId), (game, now) => {
        wasUnfinished = !hasEnded(game);
        wasActive = game.status === 'ACTIVE' && !game.fixture;
        return action(game, now);
      })
      .catch(async (error: unknown) => {
        // Checked only now, so that a player's move costs no read.
        if (error instanceof Refusal && !(error instanceof Outage))
          await this.audiences.requireGame(userId, gameId);
        throw error;
      });
    // Only games left unplayed count towards the rate, so playing fast never meets it.
    if (wasActive && saved.game.status === 'FINISHED')
      await this.deps.rates.refund('userGames', saved.game.hostId);
    // An ended game answers a repeated move, but not to someone who has since left its club.
    if (saved.game.clubId !== null && !wasUnfinished) await this.audiences.requireGame(userId, gameId);
    return viewFor(saved, userId, this.deps.clock());
  }
}
