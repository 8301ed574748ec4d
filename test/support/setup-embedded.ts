import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureTemplate } from './empty-database';

export default async function setup({ provide }) {
  await ensureTemplate();
  const scratch = mkdtempSync(join(tmpdir(), 'roshambo-tests-'));
  provide('scratch', scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
