// Creating an embedded database takes seconds, so each test file copies this one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedded } from '@/db/embedded/open';

export default async function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'roshambo-tests-'));
  const template = join(scratch, 'template');
  await (await openEmbedded(template)).close();
  provide('template', template);
  return () => rmSync(scratch, { recursive: true, force: true });
}
