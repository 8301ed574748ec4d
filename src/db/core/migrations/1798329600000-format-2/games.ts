import type { QueryRunner } from 'typeorm';

export async function addToGames(runner: QueryRunner): Promise<void> {
  await runner.query('SELECT 1');
}
