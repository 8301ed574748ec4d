import type { QueryRunner } from 'typeorm';

const PEOPLE_AND_BOTS = `
  DELETE FROM standings;
  ALTER TABLE standings DROP CONSTRAINT standings_pkey, ADD is_bot boolean NOT NULL,
    ADD PRIMARY KEY (ranking, is_bot, key);
  INSERT INTO standings (ranking, is_bot, key, games, players)
  SELECT 'RECORD', is_bot, record_key, wins + losses, count(*) FROM users WHERE record_key IS NOT NULL GROUP BY 2, 3, 4
  UNION ALL
  SELECT 'RATING', is_bot, rating_key, 0, count(*) FROM users WHERE rating_key IS NOT NULL GROUP BY 2, 3;

  DROP INDEX users_by_search_key, users_by_record, users_by_rating;
  CREATE INDEX users_by_search_key ON users (is_bot, search_key, name_key);
  CREATE INDEX users_by_record ON users (is_bot, record_key, name_key) WHERE record_key IS NOT NULL;
  CREATE INDEX users_by_rating ON users (is_bot, rating_key, name_key) WHERE rating_key IS NOT NULL;

  ALTER TABLE tallies ADD revisions bigint NOT NULL DEFAULT 0;`;

// The first node to start fills the table, as only it knows the time zone.
const PERIODS = `
  ALTER TABLE site ADD time_zone text;

  CREATE TABLE period_records (
    user_id int NOT NULL REFERENCES users,
    period text COLLATE "C" NOT NULL,
    is_bot boolean NOT NULL,
    name_key text COLLATE "C" NOT NULL,
    wins int NOT NULL,
    losses int NOT NULL,
    draws int NOT NULL,
    record_key float8[],
    PRIMARY KEY (user_id, period)
  );
  CREATE INDEX period_records_by_rank ON period_records (period, is_bot, record_key, name_key);

  CREATE INDEX finished_by_host ON games (host_id, ended_at, position) WHERE status = 'FINISHED';
  CREATE INDEX finished_by_guest ON games (guest_id, ended_at, position) WHERE status = 'FINISHED';`;

export async function addToRankings(runner: QueryRunner): Promise<void> {
  for (const part of [PEOPLE_AND_BOTS, PERIODS]) await runner.query(part);
}
