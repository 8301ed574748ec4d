import type { QueryRunner } from 'typeorm';

export async function addToMail(runner: QueryRunner): Promise<void> {
  await runner.query('SELECT 1');
}
