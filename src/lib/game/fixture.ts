// How a tournament's match differs from any other live game before it starts.
import { isHouse } from '../house/roster';
import { perSeat, type Seat, withSeat } from '../seats';
import { after, before, SECOND } from '../time';
import { type LengthSettings, liveGame, type Opening } from './create';
import type { Fixture, GameState, WaitingGame } from './state';
import { callOff, changed, start } from './transitions';

interface FixtureSettings extends LengthSettings {
  code: string;
  roundSeconds: number;
  showUpSeconds: number;
}

export function fixtureGame(opening: Opening & { guestId: number }, settings: FixtureSettings): WaitingGame {
  const { code: tournamentCode, showUpSeconds } = settings;
  const { hostId, guestId, now } = opening;
  return {
    ...liveGame(opening, { ...settings, listed: false }),
    guestId,
    guestSeated: true,
    fixture: { tournamentCode, showUpSeconds, showedUp: [isHouse(hostId), isHouse(guestId)] },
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

/** The time to show up is over. */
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
