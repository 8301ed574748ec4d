import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A self-signed certificate for localhost, which lasts as long as the test. */
export function ownCertificate() {
  const cwd = mkdtempSync(join(tmpdir(), 'roshambo-certificate-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'pipe' });
  const [keyFile, certFile] = [join(cwd, 'key'), join(cwd, 'cert')];
  return { keyFile, certFile, key: readFileSync(keyFile), cert: readFileSync(certFile) };
}
