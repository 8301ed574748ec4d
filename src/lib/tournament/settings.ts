import { type LengthSettings, parseLength } from '../game/create';
import { ROUND_SECONDS } from '../limits';
import { Refusal } from '../refusal';
import { MINUTE, msBetween, YEAR } from '../time';
import { requireWithin } from '../within';
import { FORMATS } from './formats';
import { ARENA_MINUTES, DEFAULT_TOURNAMENT, SHOW_UP_SECONDS, TOURNAMENT_NAME_LENGTH } from './limits';
import type { TournamentSettings } from './state';

type Optional = keyof LengthSettings | 'minutes' | 'startsAt' | 'clubId';
export type TournamentForm = Omit<TournamentSettings, Optional> & Partial<Pick<TournamentSettings, Optional>>;

/** Control characters, line breaks, broken surrogate pairs, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

export function parseSettings(form: TournamentForm, now: Date): TournamentSettings {
  const { clubId = null } = form;
  return {
    name: parseTitle(form.name, 'TOURNAMENT'),
    format: form.format,
    ...parseLength(form, DEFAULT_TOURNAMENT.scoreLimit),
    roundSeconds: requireWithin('roundSeconds', form.roundSeconds, ROUND_SECONDS),
    showUpSeconds: requireWithin('showUpSeconds', form.showUpSeconds, SHOW_UP_SECONDS),
    // A club's games are private, and touch no record on the site.
    friendly: form.friendly || clubId !== null,
    listed: form.listed && clubId === null,
    clubId,
    minutes: parseMinutes(form),
    startsAt: form.startsAt ? parseStart(form.startsAt, now) : null,
  };
}

/** A tournament's or a club's name as it will be shown. Any printable text will do. */
export function parseTitle(typed: string, of: 'TOURNAMENT' | 'CLUB'): string {
  const name = typed.trim().replace(/\p{Zs}+/gu, ' ');
  if (!VISIBLE.test(name) || [...name.normalize('NFC')].length > TOURNAMENT_NAME_LENGTH.max) {
    throw new Refusal(`${of}_NAME_LENGTH`, TOURNAMENT_NAME_LENGTH);
  }
  if (UNPRINTABLE.test(name)) throw new Refusal(`${of}_NAME_UNPRINTABLE`);
  return name;
}

function parseMinutes({ format, minutes = null }: TournamentForm): number | null {
  const { defaultMinutes } = FORMATS[format];
  if (minutes === null) return defaultMinutes;
  if (defaultMinutes === null) throw new Refusal('MINUTES_WITHOUT_CLOCK');
  return requireWithin('minutes', minutes, ARENA_MINUTES);
}

/** A form picks whole minutes, so the minute that has already begun is allowed. */
function parseStart(startsAt: Date, now: Date): Date {
  const aheadMs = msBetween(now, startsAt);
  if (aheadMs > -MINUTE && aheadMs <= YEAR) return startsAt;
  throw new Refusal('BAD_START_TIME');
}
