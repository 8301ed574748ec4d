export const MAX_MEMBERS = 500;
export const MAX_CLUBS = 20;
export const POINTS = { win: 2, draw: 1 };
/** Between the same two, so that nobody climbs by playing one friend all day. */
export const COUNTED_GAMES_A_DAY = 3;
export const PAST_MONTHS_SHOWN = 12;
export const OWNERS_SHOWN = 5;
export const CLUB_GAMES_SHOWN = 20;
export const LATEST_GAMES_SHOWN = 10;

/** Null for what cannot be a club's id. */
export function parseClubId(typed: string): string | null {
  const id = typed.trim().toLowerCase();
  return /^[0-9a-z]+$/.test(id) ? id : null;
}
