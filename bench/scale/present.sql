-- Adds what is going on now. For every 150 players there is one open game, one live game and one
-- by correspondence. Their deadlines and their players' presence last a day, so that they hold still.
INSERT INTO games (id, position, version, format, status, host_id, guest_id, guest_seated, listed, total_rounds,
  score_limit, round_seconds, moves, ready_until, owing_since, round_ends_at, expires_at, sets_before, created_at)
SELECT left(md5((games + number)::text), 16), games + number, 1, format, status, host_id,
  CASE WHEN status = 'ACTIVE' THEN host_id + 1 END, status = 'ACTIVE', format = 'LIVE', total_rounds,
  score_limit, round_seconds, moves::text[], '{NULL,NULL}', ARRAY[owing_since, owing_since], round_ends_at,
  expires_at, '{0,0}', now()
FROM size, generate_series(1, players / 50) AS number, LATERAL (SELECT 2 * number - 1 AS host_id) AS host, (VALUES
  (0, 'LIVE', 'WAITING', NULL, 3, 5, '{"",""}', NULL, NULL, now() + interval '1 day'),
  (1, 'LIVE', 'ACTIVE', NULL, 3, 5, '{RP,SR}', NULL, now() + interval '1 day', NULL),
  (2, 'CORRESPONDENCE', 'ACTIVE', 4, NULL, NULL, '{RP,S}', now(), NULL, now() + interval '1 day')
) AS kinds (kind, format, status, total_rounds, score_limit, round_seconds, moves, owing_since, round_ends_at, expires_at)
WHERE number % 3 = kind
ORDER BY number;

-- The players of live games are online, through an imaginary node.
WITH node AS (INSERT INTO nodes VALUES (gen_random_uuid(), true, now() + interval '1 day') RETURNING id)
INSERT INTO presence (user_id, node_id)
SELECT user_id, node.id FROM node, games, unnest(ARRAY[host_id, guest_id]) AS user_id
WHERE status IN ('WAITING', 'ACTIVE') AND format = 'LIVE' AND user_id IS NOT NULL;

INSERT INTO tallies
SELECT (SELECT count(*) FROM users WHERE id > 0), count(*) FILTER (WHERE status = 'ACTIVE'),
  count(*) FILTER (WHERE status = 'FINISHED')
FROM games;

SELECT setval(pg_get_serial_sequence('users', 'id'), max(id)) FROM users;
SELECT setval(pg_get_serial_sequence('games', 'position'), max(position)) FROM games;
