import { Refusal } from '../refusal';
import { otherSeat } from '../seats';
import { correspondenceGame, liveGame, type NewGameBase } from './create';
import {
  type EndedGame,
  type GameState,
  hasEnded,
  type Paired,
  requireSeat,
  setsWon,
  type UnfinishedGame,
} from './state';
import { changed } from './transitions';

export function requireRematchable(game: GameState, userId: number): asserts game is EndedGame & Paired {
  requireSeat(game, userId);
  if (game.fixture) throw new Refusal('MATCH_HAS_NO_REMATCH');
  if (!hasEnded(game)) throw new Refusal('REMATCH_TOO_SOON');
  if (!game.guestSeated) throw new Refusal('NOBODY_JOINED');
}

/** A new game like `previous`, with the caller first and the sets carried over. */
export function rematchOf(previous: EndedGame & Paired, userId: number, base: NewGameBase): UnfinishedGame {
  const seat = requireSeat(previous, userId);
  const guestId = seat === 0 ? previous.guestId : previous.hostId;
  const { friendly, isPrivate, clubId } = previous;
  const groupNames = [previous.groupNames[seat], previous.groupNames[otherSeat(seat)]] as const;
  const serverSeats = [false, previous.serverSeats[otherSeat(seat)]] as const;
  const opening = { ...base, hostId: userId, guestId, serverSeats, friendly, isPrivate, clubId, groupNames };
  const game =
    previous.format === 'LIVE'
      ? liveGame(opening, previous)
      : correspondenceGame(opening, previous.totalRounds);
  return {
    ...game,
    rematchOf: previous.id,
    setsBefore: [setsWon(previous, seat), setsWon(previous, otherSeat(seat))],
  };
}

export function linkRematch(game: EndedGame, rematchId: string): GameState {
  return changed(game, { rematchId });
}

/** Forgets a cancelled offer, unless a newer one has taken its place. */
export function unlinkRematch(game: GameState, rematchId: string): GameState {
  return hasEnded(game) && game.rematchId === rematchId ? changed(game, { rematchId: null }) : game;
}
