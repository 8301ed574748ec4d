import { deburr } from 'es-toolkit';
import type { QueryRunner } from 'typeorm';
import unhomoglyph from 'unhomoglyph';

const BATCH = 10_000;

// Idle time counts from the upgrade, so nobody leaves the board within 30 days of it.
const IDLENESS = `
  ALTER TABLE users ADD idle_since timestamptz DEFAULT now(), ADD settled boolean NOT NULL DEFAULT false,
    ADD settled_until timestamptz;
  ALTER TABLE users ALTER idle_since DROP DEFAULT;
  UPDATE users SET settled = true,
    settled_until = now() + interval '24 hours' * greatest(30, floor((110 ^ 2 - rating_deviation ^ 2) / 100) + 1)
  WHERE rating_deviation <= 110;
  CREATE INDEX settled_users ON users (settled_until) WHERE settled;`;

export async function addToUsers(runner: QueryRunner): Promise<void> {
  await runner.query('ALTER TABLE users ADD skeleton text COLLATE "C"');
  await keyNames(runner);
  await runner.query('CREATE INDEX users_by_skeleton ON users (skeleton)');
  await runner.query(IDLENESS);
}

async function keyNames(runner: QueryRunner): Promise<void> {
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    const users = (await runner.query(
      'SELECT id, name, name_key FROM users WHERE id > $1 AND deleted_at IS NULL ORDER BY id LIMIT $2',
      [lastId, BATCH],
    )) as { id: number; name: string; name_key: string }[];
    await runner.query(
      `UPDATE users SET search_key = keys.search_key, skeleton = keys.skeleton
       FROM unnest($1::int[], $2::text[], $3::text[]) AS keys (id, search_key, skeleton)
       WHERE users.id = ANY($1) AND users.id = keys.id`,
      [
        users.map(({ id }) => id),
        users.map(({ name_key }) => searchKey(name_key)),
        users.map(({ name }) => skeletonKey(name)),
      ],
    );
    lastId = users.at(-1)?.id;
  }
}

// The keys as format 2 made them. They are written out here, so that a change to `lib/names` cannot change this migration.
function searchKey(nameKey: string): string {
  return deburr(nameKey.normalize('NFD')).replace(/[\u02bb\u02bc\u05f3]/g, "'");
}

function skeletonKey(name: string): string {
  const visible = name.normalize('NFD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return encodeURIComponent(unhomoglyph(visible).normalize('NFD'));
}
