import { homedir } from 'node:os';
import { escapeRegExp } from 'es-toolkit';
import { expect, test } from 'vitest';
import { parseEnvFile } from './env-file';
import { readSettings } from './settings';

test('everything is optional, and stray spaces, letter case and empty values do no harm', () => {
  const typed = {
    PORT: ' 8080 ',
    RATE_LIMITS: 'OFF',
    DATABASE_URL: '',
    CHAT_HOSTS: 'Chat.Example.com:8443, hooks.slack.com,',
    PUBLIC_URL: 'HTTPS://Play.Example.com/',
  };
  expect(readSettings(typed)).toMatchObject({
    PORT: 8080,
    RATE_LIMITS: 'off',
    CHAT_HOSTS: ['chat.example.com:8443', 'hooks.slack.com'],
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
  ['CHAT_HOSTS', 'https://chat.example.com'],
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:hunter2@host/db'],
  ['REDIS_URL', 'localhost:6379'],
  ['PUBLIC_URL', 'example.com'],
  ['PUBLIC_URL', 'https://example.com/games'],
  ['REMINDER_CRON', 'every hour'],
  ['REMIND_AFTER_SECONDS', '-1'],
  ['TIME_ZONE', 'Mars/Olympus'],
  ['TIME_ZONE', 'Europe/Atlantis'],
  ['TIME_ZONE', 'BST'],
  ['TIME_ZONE', 'Etc/GMT-1'],
  ['TIME_ZONE', '-01:00'],
  ['ADMIN_TOKEN', 'fifteen letters'],
  ['DATA_DIR', '~ann/data'],
  ['DATA_DIR', '$HOME/data'],
  ['RATE_LIMITS', 'maybe'],
  ['TRUST_PROXY', 'true'],
  ['MAIL_FROM', 'nobody'],
  ['SMTP_URL', 'smtp://without-a-sender'],
])('%s=%s is refused in one line that names the setting and not its value', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} (?!.*${escapeRegExp(value)}).*\\.$`),
  );
});

test.each([
  ['TIME_ZONE', 'europe/kyiv', 'europe/kyiv'],
  ['TIME_ZONE', 'America/Argentina/Salta', 'America/Argentina/Salta'],
  ['ADMIN_TOKEN', 'sixteen or more!', 'sixteen or more!'],
  ['DATA_DIR', '~/games', `${homedir()}/games`],
  ['REDIS_URL', 'redis://:100%sure@host', 'redis://:100%25sure@host'],
  ['DATABASE_URL', 'postgres://ann:a%2Fb@host/db', 'postgres://ann:a%2Fb@host/db'],
  ['DATABASE_URL', 'postgres://host:1/db?user=ann@home', 'postgres://host:1/db?user=ann@home'],
])('%s=%s means %s', (name, typed, meant) => {
  expect(readSettings({ [name]: typed })).toHaveProperty(name, meant);
});

test.each(['a/b', '12/b', 'a#b', '12#b', 'a?b', 'a@b/c', '100%beef'])(
  'a URL with the password %s is refused with how to write it',
  (password) => {
    const starts = { DATABASE_URL: 'postgres', REDIS_URL: 'redis', SMTP_URL: 'smtp' };
    for (const [name, scheme] of Object.entries(starts)) {
      expect(() => readSettings({ [name]: `${scheme}://ann:${password}@host/0` })).toThrow(
        `${name} has a special character in its password. Write / as %2F`,
      );
    }
  },
);

test.each([
  'HOST=a\n \nPORT=1\n',
  'HOST=a\n  # A comment\nPORT=1',
  'HOST\t=\ta\nexport PORT = 1 # A comment',
  '\ufeffHOST="a"\r\nPORT=1\r\n',
])('the .env file %j loses no setting', (text) => {
  expect(parseEnvFile(Buffer.from(text))).toEqual({ HOST: 'a', PORT: '1' });
});

test('a # in .env is part of a quoted value', () => {
  expect(parseEnvFile(Buffer.from('ADMIN_TOKEN="a#b"'))).toEqual({ ADMIN_TOKEN: 'a#b' });
});

test.each([
  ['\ufeffPORT=1', 'utf16le', /not UTF-8/],
  ['PORT=1', 'utf16le', /not UTF-8/],
  ['MAIL_FROM=Zoë <z@example.com>', 'latin1', /not UTF-8/],
  ['DATABASE_URL=postgres://ann:12#3@host/db', 'utf8', /DATABASE_URL in quotes/],
  ['ADMIN_TOKEN=#secret', 'utf8', /ADMIN_TOKEN in quotes/],
  ['DATABASE_URL postgres://host/db', 'utf8', /DATABASE_URL must be followed by =/],
] as const)('the .env file %j in %s is refused', (text, encoding, message) => {
  expect(() => parseEnvFile(Buffer.from(text, encoding))).toThrow(message);
});
