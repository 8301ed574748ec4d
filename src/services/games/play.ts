import { cancel, resign } from '@/lib/game/leave';
import { join, ready, unready } from '@/lib/game/seating';
import { type Choice, selectWeapon } from '@/lib/game/select';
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
    await this.audiences.requireGame(userId, gameId);
    return this.act(userId, gameId, (game, now) => join(game, userId, now));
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
    let wasActive = false;
    const saved = await this.referee
      .act(parseGameId(gameId), (game, now) => {
        wasActive = game.status === 'ACTIVE' && !game.fixture;
        return action(game, now);
      })
      .catch(async (error: unknown) => {
        // Checked only now, so that a player's move costs no read.
        if (error instanceof Refusal && error.reason === 'NOT_A_PLAYER')
          await this.audiences.requireGame(userId, gameId);
        throw error;
      });
    // Only games left unplayed count towards the rate, so playing fast never meets it.
    if (wasActive && saved.game.status === 'FINISHED')
      await this.deps.rates.refund('userGames', saved.game.hostId);
    return viewFor(saved, userId, this.deps.clock());
  }
}
