import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Cron } from 'croner';
import { attempt, constantCase, mapValues, pickBy } from 'es-toolkit';
import { z } from 'zod';
import { type Allowances, DEFAULT_ALLOWANCES } from '@/lib/allowances';
import { isTimeZone } from '@/lib/calendar';
import { SetupError } from '@/lib/setup-error';

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

/** A /, ? or # in a password ends the host early, which leaves the @ in the path, the query or the fragment. */
function hasUnescapedPassword(url: string): boolean {
  const withoutParameters = url.replace(/[?&][\w.]+=[^&#]*/g, '');
  return /^\w+:\/\/[^/?#]*:[^/?#]*[/?#].*@/.test(withoutParameters);
}

function urlOf(...schemes: string[]): z.ZodType<string> {
  const error = `must be a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`;
  const escapes = 'has a special character in its password. Write / as %2F, ? as %3F, # as %23 and % as %25';
  return (
    z
      .string()
      .refine((url) => !hasUnescapedPassword(url), escapes)
      // A % that starts no escape can only mean itself.
      .transform((url) => url.replace(/%(?![\da-f]{2})/gi, '%25'))
      .refine((url) => !attempt(() => decodeURIComponent(url))[0], escapes)
      .pipe(z.url({ protocol: new RegExp(`^(${schemes.join('|')})$`), error }).includes('://', error))
  );
}

function oneOf<const Value extends string>(...values: Value[]): z.ZodType<Value> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of: ${values.join(', ')}`));
}

function isCron(pattern: string): boolean {
  const [, repeats] = attempt(() => {
    const cron = new Cron(pattern);
    return cron.getOnce() === null && cron.nextRun() !== null;
  });
  return repeats === true;
}

function isHost(host: string): boolean {
  return /^[a-z\d.-]+(:\d+)?$/.test(host) && URL.parse(`https://${host}`)?.host === host;
}

/** No shell reads `.env`, so a leading ~ is expanded here. */
const FOLDER = z
  .string()
  .refine(
    (path) => !/^(\$|~[^/])/.test(path),
    'must be written in full: variables and ~user are not expanded',
  )
  .refine(
    (path) => !(path.startsWith('~') && existsSync(resolve(path, 'postgres'))),
    'starts with ~, but the data is in a folder that is really named ~. Put ./ before it to keep using that',
  )
  .transform((path) => resolve(path.replace(/^~/, homedir)));

export const postgresUrl = urlOf('postgres', 'postgresql');

const SETTINGS = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: postgresUrl.optional(),
  DATA_DIR: FOLDER.prefault('data'),
  REDIS_URL: urlOf('redis', 'rediss').optional(),
  SMTP_URL: urlOf('smtp', 'smtps').optional(),
  MAIL_FROM: z
    .string()
    .regex(/^.*\S@\S.*$/, 'must be an address, such as Roshambo <play@example.com>')
    .optional(),
  PUBLIC_URL: urlOf('http', 'https')
    .transform((url) => new URL(url))
    .refine(({ pathname }) => pathname === '/', 'must have no path: the site is served from the root')
    .transform(({ origin }) => origin)
    .optional(),
  REMINDER_CRON: z
    .string()
    .refine(isCron, 'must be a cron pattern, such as "0 * * * *"')
    .default('0 * * * *'),
  REMIND_AFTER_SECONDS: wholeNumber(0, 31_536_000).default(86_400),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be UTC or an Area/City name, such as Europe/Paris')
    .default('UTC'),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  ADMIN_TOKEN: z
    .string()
    .min(16, 'must have 16 or more characters. "openssl rand -hex 16" makes a good one')
    .optional(),
  CHAT_HOSTS: z
    .string()
    .toLowerCase()
    .transform((list) => (list === 'none' ? [] : list.split(/[\s,]+/).filter(Boolean)))
    .refine(
      (hosts) => hosts.every(isHost),
      'must be none, or hosts such as hooks.slack.com,chat.example.com:8443',
    )
    .prefault('hooks.slack.com,discord.com,discordapp.com'),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  METRICS_PORT: wholeNumber(1, 65535).optional(),
  METRICS_HOST: z.string().default('127.0.0.1'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  LOG_FORMAT: oneOf('auto', 'json', 'pretty').default('auto'),
});

const ALLOWANCE = z
  .string()
  .toLowerCase()
  .regex(/^(off|[1-9]\d{0,11})$/)
  .transform((text) => (text === 'off' ? Infinity : Number(text)));

type Environment = Record<string, string | undefined>;

export type Settings = z.infer<typeof SETTINGS> & { allowances: Allowances };

/** PG… names are read by the PostgreSQL driver. */
export function isSettingName(name: string): boolean {
  return Object.hasOwn(SETTINGS.shape, name) || /^(LIMIT_|PG)[A-Z_]+$/.test(name);
}

/** A limit's own setting outranks RATE_LIMITS. */
function readAllowances(environment: Environment, limited: boolean): Allowances {
  return mapValues(DEFAULT_ALLOWANCES, (usual, limit) => {
    const name = `LIMIT_${constantCase(limit)}`;
    const given = environment[name]?.trim();
    if (!given) return limited ? usual : Infinity;
    const { data } = ALLOWANCE.safeParse(given);
    if (!data) throw new SetupError(`${name} must be a positive whole number, or off.`);
    return data;
  });
}

/** An empty value counts as unset. Messages never repeat a value, which may hold a password. */
export function readSettings(environment: Environment): Settings {
  const trimmed = Object.fromEntries(
    Object.keys(SETTINGS.shape).map((name) => [name, environment[name]?.trim()]),
  );
  const { data, error } = SETTINGS.safeParse(pickBy(trimmed, Boolean));
  if (error) throw new SetupError(`${error.issues[0]?.path.join()} ${error.issues[0]?.message}.`);
  if (data.SMTP_URL && !data.MAIL_FROM)
    throw new SetupError('SMTP_URL needs MAIL_FROM, the address that mail comes from.');
  return { ...data, allowances: readAllowances(environment, data.RATE_LIMITS === 'on') };
}
