import type { QueryRunner } from 'typeorm';

export async function addToNodes(runner: QueryRunner): Promise<void> {
  await runner.query('ALTER TABLE nodes ADD linked boolean NOT NULL DEFAULT false');
}
