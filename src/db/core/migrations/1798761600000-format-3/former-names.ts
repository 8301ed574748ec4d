import { hash } from 'node:crypto';
import type { QueryRunner } from 'typeorm';

/** Lets each renamed player sign in by an old name. SQL's `lower` folds letter case differently from the stored keys. */
export async function linkFormerNames(runner: QueryRunner): Promise<void> {
  const renames = (await runner.query(
    `SELECT subject, user_id FROM operator_actions WHERE kind = 'RENAMED' AND user_id IS NOT NULL ORDER BY id`,
  )) as { subject: string; user_id: number }[];
  for (const { subject, user_id } of renames) {
    const key = hash('sha256', nameKey(subject));
    await runner.query('UPDATE retired_names SET user_id = $2 WHERE name_key = $1', [key, user_id]);
  }
}

// The key as format 2 made it. It is written out here, so that a change to `lib/names` cannot change this migration.
function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .trim()
    .replace(/\p{Zs}+/gu, ' ')
    .replace(/[\u200c\u200d]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .normalize('NFKC');
}
