import { lock } from '@/db/core/locks';
import { countOpen, findListedGamesOf } from '@/db/games/lobby';
import { lockGames } from '@/db/games/read';
import { cancel } from '@/lib/game/leave';
import type { GameState } from '@/lib/game/state';
import { MAX_INCOMING_CHALLENGES, MAX_UNANSWERED_CHALLENGES, MAX_UNFINISHED_GAMES } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { GameTransaction } from './store';

export function hasFreeSeat(game: GameState): boolean {
  return game.status === 'WAITING' && game.guestId === null;
}

/** Adds a game, within its host's limits. Needs the host's lock, and the lobby's for a listed game. */
export async function host(transaction: GameTransaction, game: GameState): Promise<GameState> {
  const { sql } = transaction;
  if (game.format === 'LIVE' && game.listed) {
    const listed = await findListedGamesOf(sql, game.hostId);
    const locked = await lockGames(
      sql,
      listed.filter(hasFreeSeat).map(({ id }) => id),
    );
    await cancelOpenGames(transaction, locked, game.hostId, game.createdAt);
  }
  const challengedId = game.serverSeats[1] ? null : game.guestId;
  if (challengedId !== null) await lock(sql, 'guest', challengedId);
  const { hosted, unanswered, incoming } = await countOpen(sql, game.hostId, challengedId);
  if (hosted >= MAX_UNFINISHED_GAMES) throw new Refusal('TOO_MANY_GAMES', { max: MAX_UNFINISHED_GAMES });
  if (unanswered >= MAX_UNANSWERED_CHALLENGES)
    throw new Refusal('TOO_MANY_CHALLENGES', { max: MAX_UNANSWERED_CHALLENGES });
  if (incoming >= MAX_INCOMING_CHALLENGES)
    throw new Refusal('OPPONENT_OVERBOOKED', { max: MAX_INCOMING_CHALLENGES });
  await transaction.insert([game]);
  return game;
}

export async function cancelOpenGames(
  transaction: GameTransaction,
  locked: GameState[],
  hostId: number,
  now: Date,
): Promise<void> {
  for (const game of locked) {
    if (game.hostId === hostId && hasFreeSeat(game))
      await transaction.update(game, () => cancel(game, hostId, now));
  }
}
