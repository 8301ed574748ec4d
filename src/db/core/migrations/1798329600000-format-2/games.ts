import type { QueryRunner } from 'typeorm';

// It starts empty, so the endings of format 1 count as seen.
const ENDINGS = `
  ALTER TABLE games ADD cancelled_by smallint;

  CREATE TABLE unseen_endings (
    user_id int NOT NULL REFERENCES users,
    game_id text COLLATE "C" NOT NULL REFERENCES games,
    ended_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, game_id)
  );`;

export async function addToGames(runner: QueryRunner): Promise<void> {
  await runner.query(ENDINGS);
}
