import type { QueryRunner } from 'typeorm';

export async function addToUsers(runner: QueryRunner): Promise<void> {
  await runner.query('SELECT 1');
}
