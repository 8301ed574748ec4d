import { PUBLIC } from '@/entities/game';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameState } from '@/lib/game/state';
import { HOST_AWAY_MS } from '@/lib/game/timing';
import { LOBBY_LIST_LENGTH } from '@/lib/limits';
import { before } from '@/lib/time';
import type { Sql } from '../core/sql';
import { seenSince } from '../users/presence';
import { selectGames, UNFINISHED } from './read';

const LISTED = `listed AND status = 'WAITING' AND format = 'LIVE'`;
// OFFSET 0 keeps the walk oldest first, so that a limit ends it. Without it the planner, which takes games
// with no guest to be rare, checks the host of every one and then sorts.
const SELECT_OPEN = `
  SELECT * FROM (SELECT * FROM games WHERE ${LISTED} ORDER BY position OFFSET 0) AS games
  WHERE guest_id IS NULL AND (games.created_at > $1 OR ${seenSince('host_id', '$1')})`;

/** The open games, oldest first, then the live games being played, newest first. */
export function findLobbyGames(sql: Sql, now: Date): Promise<GameState[]> {
  return selectGames(
    sql,
    `(${SELECT_OPEN} ORDER BY position LIMIT $2)
     UNION ALL (SELECT * FROM games WHERE ${PUBLIC} AND status = 'ACTIVE' AND format = 'LIVE' ORDER BY position DESC LIMIT $2)`,
    [before(now, HOST_AWAY_MS), LOBBY_LIST_LENGTH],
  );
}

/** The listed waiting games in which a user sits. */
export function findListedGamesOf(sql: Sql, userId: number): Promise<GameState[]> {
  return selectGames(
    sql,
    `SELECT * FROM games WHERE ${LISTED} AND (host_id = $1 OR guest_id = $1) ORDER BY position`,
    [userId],
  );
}

/** The oldest open game with default settings whose host is someone else of the same kind, bot or person. */
export async function findQuickMatch(sql: Sql, userId: number, now: Date): Promise<GameState | null> {
  const { scoreLimit, roundSeconds } = DEFAULT_LIVE_SETTINGS;
  const [game] = await selectGames(
    sql,
    `${SELECT_OPEN}
       AND host_id <> $2 AND NOT friendly AND score_limit = $3 AND round_seconds = $4 AND expires_at > $5
       AND (SELECT is_bot FROM users WHERE id = host_id) = (SELECT is_bot FROM users WHERE id = $2)
     ORDER BY position LIMIT 1`,
    [before(now, HOST_AWAY_MS), userId, scoreLimit, roundSeconds, now],
  );
  return game ?? null;
}

const UNANSWERED = `(NOT guest_seated OR (format = 'CORRESPONDENCE' AND NOT accepted))`;

export interface OpenCounts {
  /** The host's unfinished games. */
  hosted: number;
  /** The challenges that the guest has yet to answer: the host's, and everyone's. */
  unanswered: number;
  incoming: number;
}

export async function countOpen(sql: Sql, hostId: number, guestId: number | null): Promise<OpenCounts> {
  const [counts] = await sql.rows<OpenCounts>(
    `SELECT (SELECT count(*)::int FROM games WHERE host_id = $1 AND ${UNFINISHED} AND fixture IS NULL) AS hosted,
       count(*) FILTER (WHERE host_id = $1)::int AS unanswered, count(*)::int AS incoming
     FROM games WHERE guest_id = $2 AND ${UNFINISHED} AND ${UNANSWERED}`,
    [hostId, guestId],
  );
  return counts as OpenCounts;
}
