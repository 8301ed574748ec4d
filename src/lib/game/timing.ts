import { DAY, HOUR, MINUTE, SECOND } from '../time';

/** Added to every live round, for the lead-in or the reveal of the round before. */
export const LEAD_IN_MS = 2 * SECOND;
/** How long after a deadline the server waits for moves in flight. */
export const GRACE_MS = 300;
export const READY_MS = 20 * SECOND;

/** A deadline found later than this was missed by the server, not by the players. */
export const OUTAGE_LATENESS_MS = 2 * SECOND;

/** How long a game may lie idle before it is abandoned. */
export const IDLE_MS = {
  unlisted: 7 * DAY,
  listed: HOUR,
  listedAndPaired: MINUTE,
  correspondence: 14 * DAY,
};

/** How long a host counts as there without an open socket. */
export const HOST_AWAY_MS = 30 * SECOND;
