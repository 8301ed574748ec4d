import type { QueryRunner } from 'typeorm';

const TOURNAMENTS = `
  ALTER TABLE games ADD fixture jsonb;

  CREATE TABLE tournaments (
    code text COLLATE "C" PRIMARY KEY,
    version int NOT NULL,
    name text NOT NULL,
    host_id int NOT NULL REFERENCES users,
    format text NOT NULL,
    score_limit smallint,
    total_rounds smallint,
    round_seconds smallint NOT NULL,
    show_up_seconds smallint NOT NULL,
    friendly boolean NOT NULL,
    seed text NOT NULL,
    status text NOT NULL,
    stage smallint NOT NULL,
    due_at timestamptz,
    next_code text,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX tournaments_by_host ON tournaments (host_id, created_at);
  CREATE INDEX tournaments_by_status ON tournaments (status, due_at) WHERE status IN ('OPEN', 'RUNNING');

  CREATE TABLE entrants (
    tournament_code text COLLATE "C" NOT NULL REFERENCES tournaments,
    user_id int NOT NULL REFERENCES users,
    position int NOT NULL,
    status text NOT NULL,
    PRIMARY KEY (tournament_code, user_id)
  );
  CREATE INDEX entrants_by_user ON entrants (user_id);

  CREATE TABLE matches (
    tournament_code text COLLATE "C" NOT NULL REFERENCES tournaments,
    stage smallint NOT NULL,
    slot smallint NOT NULL,
    first_id int NOT NULL REFERENCES users,
    second_id int REFERENCES users,
    game_id text COLLATE "C" REFERENCES games,
    outcome text,
    winner_id int REFERENCES users,
    scores int[],
    forfeits text[] NOT NULL,
    PRIMARY KEY (tournament_code, stage, slot)
  );`;

export async function addTournaments(runner: QueryRunner): Promise<void> {
  await runner.query(TOURNAMENTS);
}
