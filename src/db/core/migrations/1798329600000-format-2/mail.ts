import type { QueryRunner } from 'typeorm';

/** A message that is already waiting counts as asked for at the upgrade. */
export async function addToMail(runner: QueryRunner): Promise<void> {
  await runner.query(
    'ALTER TABLE outbox ADD queued_at timestamptz NOT NULL DEFAULT now(), ADD last_reply text',
  );
  await runner.query(`ALTER TABLE accounts ADD language text NOT NULL DEFAULT 'en'`);
}
