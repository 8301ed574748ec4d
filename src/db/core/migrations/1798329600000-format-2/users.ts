import type { QueryRunner } from 'typeorm';
import { searchKey, skeletonOf } from '@/lib/names';

const BATCH = 10_000;

export async function addToUsers(runner: QueryRunner): Promise<void> {
  await runner.query('ALTER TABLE users ADD skeleton text COLLATE "C"');
  await keyNames(runner);
  await runner.query('CREATE INDEX users_by_skeleton ON users (skeleton)');
}

async function keyNames(runner: QueryRunner): Promise<void> {
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    const users = (await runner.query(
      'SELECT id, name FROM users WHERE id > $1 AND deleted_at IS NULL ORDER BY id LIMIT $2',
      [lastId, BATCH],
    )) as { id: number; name: string }[];
    await runner.query(
      `UPDATE users SET search_key = keys.search_key, skeleton = keys.skeleton
       FROM unnest($1::int[], $2::text[], $3::text[]) AS keys (id, search_key, skeleton)
       WHERE users.id = ANY($1) AND users.id = keys.id`,
      [
        users.map(({ id }) => id),
        users.map(({ name }) => searchKey(name)),
        users.map(({ name }) => skeletonOf(name)),
      ],
    );
    lastId = users.at(-1)?.id;
  }
}
