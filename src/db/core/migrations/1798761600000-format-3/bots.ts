export const BOTS = `
  ALTER TABLE policies ADD hosts_bots boolean NOT NULL DEFAULT true;

  CREATE TABLE hosted_bots (
    user_id int PRIMARY KEY REFERENCES users,
    author_id int NOT NULL REFERENCES users,
    is_public boolean NOT NULL,
    club_id text COLLATE "C" REFERENCES clubs ON DELETE SET NULL,
    version int NOT NULL,
    published_at timestamptz NOT NULL,
    source text NOT NULL,
    open boolean NOT NULL,
    seed text NOT NULL,
    standing text NOT NULL,
    played int NOT NULL,
    pending int NOT NULL,
    mean_net float8,
    worst_net int,
    spent_ms int NOT NULL,
    stalls int NOT NULL,
    last_fault jsonb
  );
  CREATE INDEX hosted_bots_by_author ON hosted_bots (author_id);
  CREATE INDEX hosted_bots_by_club ON hosted_bots (club_id);
  CREATE INDEX hosted_bots_by_standing ON hosted_bots (standing, is_public);

  CREATE TABLE bot_matches (
    first_id int NOT NULL REFERENCES hosted_bots ON DELETE CASCADE,
    second_id int NOT NULL REFERENCES users,
    seed text NOT NULL,
    net int,
    outcomes text,
    faults jsonb,
    PRIMARY KEY (first_id, second_id)
  );
  CREATE INDEX bot_matches_by_second ON bot_matches (second_id);

  CREATE TABLE bot_seats (
    game_id text COLLATE "C" NOT NULL REFERENCES games,
    bot_id int NOT NULL REFERENCES hosted_bots ON DELETE CASCADE,
    version int NOT NULL,
    source text NOT NULL,
    seed text NOT NULL,
    PRIMARY KEY (game_id, bot_id)
  );

  CREATE TABLE bot_league_closures (club_id text COLLATE "C" PRIMARY KEY REFERENCES clubs ON DELETE CASCADE);`;
