import type { QueryRunner } from 'typeorm';

// Without keys for their names, no list or search of users meets them.
const HOUSE = `
  DROP TRIGGER tally_new ON users;
  CREATE TRIGGER tally_new AFTER INSERT ON users FOR EACH ROW WHEN (NEW.id > 0) EXECUTE FUNCTION tally_user();

  INSERT INTO users (id, name, is_bot, created_at, rating, rating_deviation, rating_volatility)
  SELECT -place, name, true, now(), 1500, 350, 0.06
  FROM unnest(ARRAY['@Rocky', '@Loopy', '@Echo', '@Random', '@Mind reader']) WITH ORDINALITY AS house (name, place);

  ALTER TABLE games ADD friendly boolean NOT NULL DEFAULT false, ADD seal_secret text;
  CREATE INDEX wins_over_the_house ON games (host_id, guest_id) WHERE guest_id < 0 AND winner_seat = 0;`;

export async function addHouse(runner: QueryRunner): Promise<void> {
  await runner.query(HOUSE);
}
