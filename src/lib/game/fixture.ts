// How a tournament's match differs from any other live game before it starts.
import { perSeat, type Seat, withSeat } from '../seats';
import { after, before, SECOND } from '../time';
import { type LengthSettings, liveGame, type Opening } from './create';
import { type Fixture, type GameState, seatOf, type WaitingGame } from './state';
import { callOff, changed, start } from './transitions';

interface FixtureSettings extends LengthSettings {
  code: string;
  roundSeconds: number;
  showUpSeconds: number;
  /** Whether the tournament is shown to everyone. */
  listed: boolean;
}

export function fixtureGame(opening: Opening & { guestId: number }, settings: FixtureSettings): WaitingGame {
  const { code: tournamentCode, showUpSeconds } = settings;
  const { guestId, now } = opening;
  const game = liveGame(opening, { ...settings, listed: false });
  // A game that counts in the rankings is always public.
  const isPrivate = game.friendly && (!settings.listed || game.isPrivate);
  return {
    ...game,
    audience: isPrivate && game.clubId === null ? 'TOURNAMENT' : game.audience,
    isPrivate,
    guestId,
    guestSeated: true,
    fixture: { tournamentCode, showUpSeconds, showedUp: game.serverSeats, removed: [false, false] },
    expiresAt: after(now, showUpSeconds * SECOND),
  };
}

export function showUp(game: WaitingGame, seat: Seat): WaitingGame {
  const { fixture } = game;
  if (!fixture) return game;
  return { ...game, fixture: { ...fixture, showedUp: withSeat(fixture.showedUp, seat, true) } };
}

export function calledAt({ expiresAt }: WaitingGame, { showUpSeconds }: Fixture): Date {
  return before(expiresAt, showUpSeconds * SECOND);
}

export function callAgain(game: WaitingGame, { showUpSeconds }: Fixture, now: Date): WaitingGame {
  return changed(game, { expiresAt: after(now, showUpSeconds * SECOND) });
}

/** When the time to show up is over, starts the game if both have come, and otherwise abandons it. */
export function closeCall(game: WaitingGame, { showedUp }: Fixture, now: Date): GameState {
  return game.guestSeated && showedUp.every(Boolean) ? start(game, now) : callOff(game, null, now);
}

/** A walkover for the other seat. */
export function forfeit(game: WaitingGame, fixture: Fixture, leaver: Seat, now: Date): GameState {
  return callOff(
    { ...game, fixture: { ...fixture, showedUp: perSeat((seat) => seat !== leaver) } },
    null,
    now,
  );
}

/** Hides the name of a player whom the tournament's host has removed. */
export function hideRemoved(game: GameState, userId: number): GameState {
  const [{ fixture }, seat] = [game, seatOf(game, userId)];
  if (!fixture || seat === null || fixture.removed[seat]) return game;
  return changed(game, { fixture: { ...fixture, removed: withSeat(fixture.removed, seat, true) } });
}
