import { resolve } from 'node:path';
import { Cron } from 'croner';
import { constantCase, mapValues, pickBy } from 'es-toolkit';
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

function urlOf(...schemes: string[]): z.ZodType<string> {
  const error = `must be a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`;
  return z.url({ protocol: new RegExp(`^(${schemes.join('|')})$`), error }).includes('://', error);
}

function oneOf<const Value extends string>(...values: Value[]): z.ZodType<Value> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(values, `must be one of: ${values.join(', ')}`));
}

function isCron(pattern: string): boolean {
  try {
    const cron = new Cron(pattern);
    return cron.getOnce() === null && cron.nextRun() !== null;
  } catch {
    return false;
  }
}

export const postgresUrl = urlOf('postgres', 'postgresql');

const SETTINGS = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: postgresUrl.optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((directory) => resolve(directory)),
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
  TIME_ZONE: z.string().refine(isTimeZone, 'must be an IANA time zone, such as Europe/Paris').default('UTC'),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  ADMIN_TOKEN: z.string().optional(),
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

/** A limit with a setting of its own keeps to it, whatever RATE_LIMITS says of the rest. */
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
