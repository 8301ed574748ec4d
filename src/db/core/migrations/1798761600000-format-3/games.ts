const SERVER_SEATS = `
  ALTER TABLE games ADD server_seats boolean[] NOT NULL DEFAULT '{f,f}';
  UPDATE games SET server_seats = ARRAY[host_id < 0, guest_id < 0] WHERE guest_id < 0;
  DROP INDEX wins_over_the_house;
  CREATE INDEX wins_over_the_server ON games (host_id, guest_id) WHERE server_seats[2] AND winner_seat = 0;
  ALTER TABLE accounts ADD house_wins int[] NOT NULL DEFAULT '{}';`;

const CHALLENGES = `
  ALTER TABLE games ADD accepted boolean NOT NULL DEFAULT false;
  UPDATE games SET accepted = true WHERE status <> 'FINISHED' AND format = 'CORRESPONDENCE' AND moves[2] <> '';`;

// Format 2 did not keep whether an unlisted game was a challenge or a private link, so both become private.
const AUDIENCES = `
  ALTER TABLE games ADD audience text NOT NULL DEFAULT 'EVERYONE', ADD is_private boolean NOT NULL DEFAULT false;
  UPDATE games SET is_private = true
  WHERE format = 'LIVE' AND NOT listed AND fixture IS NULL AND NOT server_seats[2];
  UPDATE games SET is_private = friendly, audience = CASE WHEN friendly THEN 'TOURNAMENT' ELSE 'EVERYONE' END,
    fixture = fixture || jsonb_build_object('removed', ARRAY(
      SELECT EXISTS (
        SELECT FROM entrants
        WHERE tournament_code = fixture ->> 'tournamentCode' AND user_id = player_id AND entrants.status = 'REMOVED'
      ) FROM unnest(ARRAY[host_id, guest_id]) AS player_id
    ))
  WHERE fixture IS NOT NULL;

  DROP INDEX public_games;
  CREATE INDEX public_games ON games (status, format, position)
    WHERE listed OR (NOT is_private AND status <> 'WAITING') OR (status = 'FINISHED' AND NOT friendly);
  CREATE INDEX games_in_round ON games (position) WHERE status = 'ACTIVE' AND format = 'LIVE';

  ALTER TABLE feed_entries ADD is_public boolean NOT NULL DEFAULT true;
  UPDATE feed_entries SET is_public = false FROM games WHERE games.id = game_id AND is_private AND friendly;
  CREATE INDEX public_feed ON feed_entries (position) WHERE is_public;`;

// Each game holds what it did to the ratings, which is all that a rating's history needs.
const RATING_HISTORY = `
  DROP TABLE rating_points;
  CREATE INDEX rated_by_host ON games (host_id, ended_at, position) WHERE rating_changes IS NOT NULL AND NOT voided;
  CREATE INDEX rated_by_guest ON games (guest_id, ended_at, position) WHERE rating_changes IS NOT NULL AND NOT voided;`;

export const GAMES = SERVER_SEATS + CHALLENGES + AUDIENCES + RATING_HISTORY;
