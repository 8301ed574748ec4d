export const TOURNAMENTS = `
  ALTER TABLE tournaments
    ADD listed boolean NOT NULL DEFAULT false,
    ADD minutes smallint,
    ADD starts_at timestamptz,
    ADD pause_cause text,
    ADD paused_since timestamptz,
    ADD clock_left_ms int,
    ADD clock_read_at timestamptz,
    ADD next_stage_at timestamptz,
    ADD stage_recalled boolean NOT NULL DEFAULT false;
  UPDATE tournaments SET next_stage_at = due_at WHERE status = 'RUNNING';
  CREATE INDEX tournaments_listed ON tournaments (created_at, code) WHERE listed;

  ALTER TABLE matches ALTER stage TYPE int, ALTER slot TYPE int, ADD archived boolean NOT NULL DEFAULT false;
  CREATE INDEX matches_in_use ON matches (tournament_code, stage, slot) WHERE NOT archived;

  ALTER TABLE entrants
    ADD score jsonb NOT NULL DEFAULT
      '{"wins": 0, "draws": 0, "losses": 0, "points": 0, "forfeits": 0, "netRounds": 0, "run": 0, "absences": 0}',
    ADD resting boolean NOT NULL DEFAULT false,
    ADD free_at timestamptz,
    ADD fan_of int;
  WITH seats AS (
    SELECT tournament_code, stage, user_id, forfeits[seat] AS forfeit,
      coalesce(scores[seat] - scores[3 - seat], 0) AS net,
      CASE WHEN scores IS NOT NULL AND (outcome = 'LOT' OR winner_id IS NULL) THEN 0.5
        WHEN winner_id = user_id THEN 1 ELSE 0 END AS points
    FROM matches, LATERAL (VALUES (1, first_id), (2, second_id)) AS players (seat, user_id)
    WHERE outcome <> 'BYE'
  ), marked AS (
    SELECT *, bool_and(points = 1) OVER latest_first AS in_run,
      bool_and(forfeit IS NOT DISTINCT FROM 'ABSENT') OVER latest_first AS in_absence
    FROM seats WINDOW latest_first AS (PARTITION BY tournament_code, user_id ORDER BY stage DESC)
  ), totals AS (
    SELECT tournament_code, user_id, jsonb_build_object(
      'wins', count(*) FILTER (WHERE points = 1), 'draws', count(*) FILTER (WHERE points = 0.5),
      'losses', count(*) FILTER (WHERE points = 0), 'points', sum(points), 'forfeits', count(forfeit),
      'netRounds', sum(net), 'run', count(*) FILTER (WHERE in_run), 'absences', count(*) FILTER (WHERE in_absence)
    ) AS score FROM marked GROUP BY tournament_code, user_id
  )
  UPDATE entrants SET score = totals.score FROM totals
  WHERE (entrants.tournament_code, entrants.user_id) = (totals.tournament_code, totals.user_id);`;
