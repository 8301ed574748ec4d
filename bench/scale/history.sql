-- Invents a year of finished games, and derives every table that follows from them.
-- The temporary table `size` holds the numbers of players and games, and `periods` the periods to count.
SELECT setseed(0.5);

-- Low ids play far more than high ones: the busiest 1% of players fill over a fifth of all seats.
CREATE FUNCTION pg_temp.some_player(players int) RETURNS int LANGUAGE sql
  AS 'SELECT 1 + floor(players * random() ^ 3)::int';

-- From -1 to 1, mostly near 0, and unrelated to how much they play.
CREATE FUNCTION pg_temp.skill(id int) RETURNS float8 LANGUAGE sql
  AS 'SELECT (hashint4(id)::float8 + hashint4(-id)) / 2::float8 ^ 32';

-- Stand-ins for Glicko-2, which cannot be worked out for all players at once. Ratings settle after 19 games.
CREATE FUNCTION pg_temp.rating(lead bigint, games bigint) RETURNS int LANGUAGE sql
  AS 'SELECT 1500 + (700 * lead / (games + 4))::int';
CREATE FUNCTION pg_temp.deviation(games bigint) RETURNS float8 LANGUAGE sql
  AS 'SELECT greatest(60, 350 / sqrt(1 + games::float8 / 2))';

-- Games crowd towards the present, so that every period's table is long at any hour.
-- An outcome is 1 if the host won, -1 if the guest did, and 0 for a draw.
CREATE TEMP TABLE meetings AS
WITH drawn AS MATERIALIZED (
  SELECT position, pg_temp.some_player(players) AS host_id, pg_temp.some_player(players) AS other_id, players,
    now() - interval '365 days' * (1 - position::float8 / games) ^ 4 AS at
  FROM size, generate_series(1, games) AS position
)
SELECT position, host_id, guest_id, at, CASE
    WHEN random() < 0.03 THEN 0
    WHEN random() < 1 / (1 + exp(2 * (pg_temp.skill(guest_id) - pg_temp.skill(host_id)))) THEN 1
    ELSE -1
  END AS outcome
FROM drawn, LATERAL (
  SELECT CASE WHEN other_id = host_id THEN host_id % players + 1 ELSE other_id END AS guest_id
) AS guest;

-- Each game as each of its players had it. `setbacks` stays the same throughout a winning streak.
CREATE TEMP TABLE results AS
SELECT user_id, position, seat, at, result, game_number, setbacks, pg_temp.rating(lead, game_number) AS rating,
  pg_temp.rating(lead, game_number) - pg_temp.rating(lead - result, game_number - 1) AS rating_change
FROM (
  SELECT user_id, position, seat, at, result, row_number() OVER so_far AS game_number,
    sum(result) OVER so_far AS lead, count(*) FILTER (WHERE result < 1) OVER so_far AS setbacks
  FROM meetings, LATERAL (VALUES (0, host_id, outcome), (1, guest_id, -outcome)) AS seats (seat, user_id, result)
  WINDOW so_far AS (PARTITION BY user_id ORDER BY position ROWS UNBOUNDED PRECEDING)
) AS running;
ANALYZE meetings, results;

-- Winners throw RPSR against SRSS, and a draw is four rocks each; the weapon tally follows from that.
INSERT INTO games (id, position, version, format, status, host_id, guest_id, guest_seated, listed, total_rounds,
  score_limit, round_seconds, moves, ready_until, owing_since, sets_before, winner_seat, end_reason,
  rating_changes, created_at, ended_at)
SELECT left(md5(position::text), 16), position, 12, CASE WHEN live THEN 'LIVE' ELSE 'CORRESPONDENCE' END,
  'FINISHED', host_id, guest_id, true, live, CASE WHEN NOT live THEN 4 END,
  CASE WHEN live THEN 3 END, CASE WHEN live THEN 5 END,
  CASE outcome WHEN 1 THEN '{RPSR,SRSS}' WHEN -1 THEN '{SRSS,RPSR}' ELSE '{RRRR,RRRR}' END::text[],
  '{NULL,NULL}', '{NULL,NULL}', '{0,0}', CASE outcome WHEN 1 THEN 0 WHEN -1 THEN 1 END,
  CASE WHEN live THEN 'SCORE_LIMIT' ELSE 'ALL_ROUNDS_PLAYED' END, rating_changes, at - interval '1 minute', at
FROM meetings
JOIN (
  SELECT position, ARRAY[sum(rating_change * (1 - seat)), sum(rating_change * seat)] AS rating_changes
  FROM results GROUP BY position
) AS changes USING (position),
LATERAL (SELECT outcome <> 0 AND position % 5 <> 0 AS live) AS format
ORDER BY position;

-- Rank keys are those of src/lib/ranking.ts.
INSERT INTO users (id, name, name_key, search_key, is_bot, settled, settled_until, created_at, wins, losses, draws, streak, best_streak,
  weapon_tally, rating, rating_deviation, rating_volatility, record_key, rating_key)
WITH streaks AS (
  SELECT user_id, setbacks, count(*) FILTER (WHERE result = 1) AS wins,
    count(*) FILTER (WHERE result = -1) AS losses, count(*) FILTER (WHERE result = 0) AS draws
  FROM results GROUP BY user_id, setbacks
), records AS (
  SELECT id, coalesce(sum(wins), 0)::int AS wins, coalesce(sum(losses), 0)::int AS losses,
    coalesce(sum(draws), 0)::int AS draws, coalesce((max(ARRAY[setbacks, wins]))[2], 0) AS streak,
    coalesce(max(wins), 0) AS best_streak
  FROM size CROSS JOIN generate_series(1, players) AS id LEFT JOIN streaks ON user_id = id GROUP BY id
)
SELECT id, initcap(name_key), name_key, name_key, id % 5 = 0, deviation <= 110,
  CASE WHEN deviation <= 110 THEN now() + interval '30 days' END, now() - interval '366 days', wins, losses, draws, streak,
  best_streak, ARRAY[2 * wins, losses, 4 * draws, wins, 0, 0, 0, 2 * losses, wins + losses], rating, deviation, 0.06,
  CASE WHEN wins + losses > 0 THEN ARRAY[losses::float8 / (wins + losses), losses, -wins] END,
  CASE WHEN deviation <= 110 THEN ARRAY[-rating] END
FROM records, LATERAL (
  -- The letters scatter names across the table, and the id keeps them apart.
  SELECT translate(left(md5(id::text), 6), '0123456789', 'iklmnorstu') || id AS name_key,
    pg_temp.rating(wins - losses, wins + losses + draws) AS rating,
    pg_temp.deviation(wins + losses + draws) AS deviation
) AS derived
ORDER BY id;

-- The periods that a site keeps, and the day before yesterday, which it purges as it would after any midnight.
INSERT INTO period_records (user_id, period, is_bot, name_key, wins, losses, draws, record_key)
SELECT user_id, period, is_bot, name_key, won, lost, drawn,
  CASE WHEN won + lost > 0 THEN ARRAY[lost::float8 / (won + lost), lost, -won] END
FROM (
  SELECT user_id, period, count(*) FILTER (WHERE result = 1) AS won, count(*) FILTER (WHERE result = -1) AS lost,
    count(*) FILTER (WHERE result = 0) AS drawn
  FROM periods JOIN results ON at >= starts_at AND at < ends_at GROUP BY user_id, period
) AS counts JOIN users ON id = user_id;
UPDATE site SET time_zone = 'UTC';

INSERT INTO standings (ranking, is_bot, key, games, players)
SELECT 'RECORD', is_bot, record_key, wins + losses, count(*) FROM users WHERE record_key IS NOT NULL GROUP BY 2, 3, 4
UNION ALL
SELECT 'RATING', is_bot, rating_key, 0, count(*) FROM users WHERE rating_key IS NOT NULL GROUP BY 2, 3
UNION ALL
SELECT period, is_bot, record_key, wins + losses, count(*) FROM period_records WHERE record_key IS NOT NULL
GROUP BY 1, 2, 3, 4
-- Not by key: a table that grew by play would not be in that order.
ORDER BY 5, 4;

INSERT INTO feed_entries (game_id, ended_at, position, latest_end)
SELECT left(md5(position::text), 16), at, position, at FROM meetings;

INSERT INTO rivalries
SELECT low_id, high_id, sum(low_wins), sum(high_wins), sum(draws), max(day),
  (max(ARRAY[day - date '2000-01-01', low_wins + high_wins + draws]))[2]
FROM (
  SELECT least(host_id, guest_id) AS low_id, greatest(host_id, guest_id) AS high_id,
    (at AT TIME ZONE 'UTC')::date AS day, count(*) FILTER (WHERE outcome * (guest_id - host_id) > 0) AS low_wins,
    count(*) FILTER (WHERE outcome * (guest_id - host_id) < 0) AS high_wins,
    count(*) FILTER (WHERE outcome = 0) AS draws
  FROM meetings GROUP BY 1, 2, 3
) AS days
GROUP BY low_id, high_id;
