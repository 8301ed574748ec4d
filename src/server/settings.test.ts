import { expect, test } from 'vitest';
import { readSettings } from './settings';
import { warningsAbout } from './settings-warnings';

test('everything is optional, and stray spaces, letter case and empty values do no harm', () => {
  const typed = {
    PORT: ' 8080 ',
    RATE_LIMITS: 'OFF',
    DATABASE_URL: '',
    PUBLIC_URL: 'HTTPS://Play.Example.com/',
  };
  expect(readSettings(typed)).toMatchObject({
    PORT: 8080,
    RATE_LIMITS: 'off',
    PUBLIC_URL: 'https://play.example.com',
  });
  expect(readSettings({})).toMatchObject({
    PORT: 3000,
    HOST: '127.0.0.1',
    RATE_LIMITS: 'on',
    REMIND_AFTER_SECONDS: 86_400,
    TIME_ZONE: 'UTC',
  });
});

test('limits are set one by one, and one that is set outranks RATE_LIMITS', () => {
  const given = { LIMIT_SIGN_UPS: ' 5 ', LIMIT_SOCKETS_PER_IP: 'Off' };
  expect(readSettings(given).allowances).toMatchObject({ signUps: 5, socketsPerIp: Infinity, exports: 10 });
  expect(readSettings({ ...given, RATE_LIMITS: 'off' }).allowances).toMatchObject({
    signUps: 5,
    exports: Infinity,
  });
});

test.each([
  ['LIMIT_SIGN_UPS', '0'],
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['REDIS_URL', 'localhost:6379'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/games'],
  ['REMINDER_CRON', 'every hour'],
  ['REMIND_AFTER_SECONDS', '-1'],
  ['TIME_ZONE', 'Mars/Olympus'],
  ['RATE_LIMITS', 'maybe'],
  ['TRUST_PROXY', 'true'],
  ['MAIL_FROM', 'nobody'],
  ['SMTP_URL', 'smtp://without-a-sender'],
])('%s=%s is refused in one line that names the setting and not its value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*${value}).*\\.$`));
});

test.each([
  [{ ADMIN_TOKEN: 'hunter2' }, /^ADMIN_TOKEN is short.*#/],
  [{ ADMIN_TOKEN: 'sixteen or more!' }, null],
  [{ SMTP_URL: 'smtp://ann:hunter2@mail.example.com' }, /^SMTP_URL.*requireTLS=true/],
  [{ SMTP_URL: 'smtp://ann:hunter2@mail.example.com?requireTLS=true' }, null],
  [{ SMTP_URL: 'smtp://ann:hunter2@mail.example.com?requireTLS=false' }, null],
  [{ SMTP_URL: 'smtps://ann:hunter2@mail.example.com' }, null],
  [{ SMTP_URL: 'smtp://mail.example.com' }, null],
])('%o is accepted with the warning %s', (typed, warning) => {
  const warnings = warningsAbout(readSettings({ MAIL_FROM: 'play@example.com', ...typed }));
  expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
  expect(warnings.join()).not.toContain('hunter2');
});
