-- Adds a club of 100 for every 1,000 players, each with a year of 2,000 games. The first club has the first player.
INSERT INTO clubs
SELECT 'club' || number, 1, 'Club ' || number, 'code' || number, 'UTC', now() - interval '366 days'
FROM size, generate_series(0, players / 1000 - 1) AS number;

INSERT INTO members (club_id, user_id, name, name_key, is_owner, joined_at)
SELECT 'club' || id / 1000, id, name, name_key, id % 1000 = 1, created_at FROM users WHERE id % 1000 BETWEEN 1 AND 100;

CREATE TEMP TABLE club_meetings AS
SELECT 'club' || number AS club_id, 1000 * number + 1 + turn % 100 AS host_id,
  1000 * number + 1 + (turn % 100 + 1 + floor(99 * random())::int) % 100 AS guest_id,
  (SELECT max(position) FROM games) + row_number() OVER (ORDER BY turn, number) AS position,
  now() - interval '365 days' * (1 - turn / 2000.0) ^ 4 AS at
FROM size, generate_series(0, players / 1000 - 1) AS number, generate_series(1, 2000) AS turn;

INSERT INTO games (id, position, version, format, status, host_id, guest_id, guest_seated, listed, total_rounds, moves,
  ready_until, owing_since, sets_before, winner_seat, end_reason, created_at, ended_at, friendly, is_private, audience, club_id)
SELECT left(md5(position::text), 16), position, 3, 'CORRESPONDENCE', 'FINISHED', host_id, guest_id, true, false, 1, '{R,S}',
  '{NULL,NULL}', '{NULL,NULL}', '{0,0}', 0, 'ALL_ROUNDS_PLAYED', at, at, true, true, 'CLUB', club_id
FROM club_meetings ORDER BY position;

INSERT INTO club_results (game_id, club_id, day, low_id, high_id, winner_id)
SELECT left(md5(position::text), 16), club_id, (at AT TIME ZONE 'UTC')::date, least(host_id, guest_id),
  greatest(host_id, guest_id), host_id
FROM club_meetings ORDER BY position;

INSERT INTO feed_entries (game_id, ended_at, position, latest_end, is_public, club_id)
SELECT left(md5(position::text), 16), at, position, now(), false, club_id FROM club_meetings;

SELECT setval(pg_get_serial_sequence('games', 'position'), max(position)) FROM games;
