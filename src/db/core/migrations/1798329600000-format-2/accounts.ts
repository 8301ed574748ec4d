import type { QueryRunner } from 'typeorm';

export async function addToAccounts(runner: QueryRunner): Promise<void> {
  await runner.query('SELECT 1');
}
