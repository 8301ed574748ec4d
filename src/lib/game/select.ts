import { Refusal } from '../refusal';
import { leaderOf } from '../round';
import { type Seat, withSeat } from '../seats';
import { after } from '../time';
import type { Weapon } from '../weapons';
import { letterOf, owedRound, scoresIn, weaponIn } from './moves';
import { afterLiveRound } from './progress';
import { type ActiveGame, type GameState, requireSeat, requireUnfinished } from './state';
import { IDLE_MS } from './timing';
import { changed, finish } from './transitions';

export interface Choice {
  weapon: Weapon;
  round: number | null;
}

export function selectWeapon(game: GameState, userId: number, choice: Choice, now: Date): GameState {
  const seat = requireSeat(game, userId);
  const stored = choice.round === null ? null : weaponIn(game, seat, choice.round);
  if (stored === choice.weapon) return game;
  if (stored) throw new Refusal('ALREADY_CHOSEN');
  requireOwed(game, seat, choice.round);

  const moves = withSeat(game.moves, seat, game.moves[seat] + letterOf(choice.weapon));
  return afterMove({ ...game, moves }, seat, now);
}

function requireOwed(game: GameState, seat: Seat, round: number | null): asserts game is ActiveGame {
  requireUnfinished(game);
  if (game.status === 'WAITING') {
    throw new Refusal('GAME_NOT_STARTED');
  }
  const owed = owedRound(game, seat);
  if (owed !== null) {
    if (round === null || round === owed) return;
    throw new Refusal('WRONG_ROUND', { round, nextRound: owed });
  }
  if (game.format === 'CORRESPONDENCE') {
    throw new Refusal('ALL_ROUNDS_FILLED');
  }
  if (round === null) throw new Refusal('ALREADY_CHOSEN');
  throw new Refusal('ROUND_NOT_OPEN', { round });
}

function afterMove(game: ActiveGame, seat: Seat, now: Date): GameState {
  const level = game.moves[0].length === game.moves[1].length;
  if (game.format === 'LIVE') return level ? afterLiveRound(game, now) : changed(game, {});
  const filled = owedRound(game, seat) === null;
  if (filled && level)
    return finish(game, 'ALL_ROUNDS_PLAYED', leaderOf(scoresIn(game.moves, game.totalRounds)), now);
  return changed(game, {
    accepted: game.accepted || seat === 1,
    owingSince: withSeat(game.owingSince, seat, filled ? null : now),
    expiresAt: after(now, IDLE_MS.correspondence),
  });
}
