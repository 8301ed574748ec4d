import { expect, test } from 'vitest';
import { connectionStrings } from './postgres';

test.each([
  ['db.example.com/site', {}, 'verify-full'],
  ['postgres/site', {}, 'verify-full'],
  ['192.0.2.1/site', {}, 'verify-full'],
  ['127.0.0.1.example.com/site', {}, 'verify-full'],
  ['localhost/site?host=db.example.com', {}, 'verify-full'],
  ['/site', { PGHOST: 'db.example.com' }, 'verify-full'],
  ['db.example.com/site?ssl=no-verify', {}, 'verify-full'],
  ['db.example.com/site?sslmode=prefer', { PGSSLMODE: 'disable' }, 'require disable'],
  ['db.example.com/site', { PGSSLMODE: 'require' }, 'require'],
  ['LocalHost/site', {}, 'disable require'],
  ['127.0.0.2/site', {}, 'disable require'],
  ['[::1]:5432/site', {}, 'disable require'],
  ['%2Frun%2Fpostgresql/site', {}, 'disable'],
  ['/site?host=/run/postgresql&sslmode=require', {}, 'disable'],
])('postgres://%s with %o is tried as: %s', (rest, env, modes) => {
  const tried = connectionStrings(`postgres://${rest}`, env).map((url) => url.split('sslmode=').at(-1));
  expect(tried.join(' ')).toBe(modes);
});
