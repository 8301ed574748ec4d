import { attempt, memoize } from 'es-toolkit';
import { DAY, MINUTE } from './time';

export const PERIOD_KINDS = ['TODAY', 'THIS_WEEK', 'THIS_MONTH'] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];
export type RankingPeriod = 'ALL_TIME' | PeriodKind;

export interface Period {
  /** Its unit and first date, such as "WEEK 2029-12-31", so ids of one unit sort by time. */
  id: string;
  startsAt: Date;
  /** The first moment of the next. */
  endsAt: Date;
}

/** A local date, kept as its midnight in UTC, where all days are equally long. */
type LocalDate = number;

interface Unit {
  name: string;
  /** The first date of the period that lies `offset` periods after the one that holds `date`. */
  firstDate(date: Date, offset: number): LocalDate;
}

const UNITS: Record<PeriodKind, Unit> = {
  TODAY: { name: 'DAY', firstDate: (date, offset) => date.getTime() + offset * DAY },
  THIS_WEEK: {
    name: 'WEEK',
    firstDate: (date, offset) => date.getTime() + (7 * offset - ((date.getUTCDay() + 6) % 7)) * DAY,
  },
  THIS_MONTH: {
    name: 'MONTH',
    firstDate: (date, offset) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + offset),
  },
};

/** Sorts before the id of every period of the kind, and after those of the kinds before it. */
export function unitOf(kind: PeriodKind): string {
  return UNITS[kind].name;
}

/** Abbreviations and offsets are refused: BST would mean Bangladesh, and Etc/GMT+1 is an hour behind UTC. */
export function isTimeZone(timeZone: string): boolean {
  const areas = /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\//i;
  const [unknown] = attempt(() => new Intl.DateTimeFormat('en', { timeZone }));
  return /^(Etc\/)?UTC$/i.test(timeZone) || (areas.test(timeZone) && !unknown);
}

/** Days, weeks from Monday and months, in one time zone. */
export class Calendar {
  private readonly dates: Intl.DateTimeFormat;

  constructor(readonly timeZone: string) {
    this.dates = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: 'numeric',
      day: 'numeric',
    });
  }

  /** The day, the week and the month that hold a moment. */
  idsAt(moment: Date): string[] {
    const date = new Date(this.dateAt(moment.getTime()));
    return PERIOD_KINDS.map((kind) => idOf(kind, UNITS[kind].firstDate(date, 0)));
  }

  /** The date on the wall at a moment, such as "2029-12-31". */
  dayAt(moment: Date): string {
    return new Date(this.dateAt(moment.getTime())).toISOString().slice(0, 10);
  }

  /** An offset of -1 gives the period before the one that holds the moment. */
  periodAt(kind: PeriodKind, moment: Date, offset = 0): Period {
    const date = new Date(this.dateAt(moment.getTime()));
    const first = UNITS[kind].firstDate(date, offset);
    const next = UNITS[kind].firstDate(date, offset + 1);
    return { id: idOf(kind, first), startsAt: this.startOf(first), endsAt: this.startOf(next) };
  }

  private dateAt(time: number): LocalDate {
    const parts = this.dates.formatToParts(time);
    const part = (wanted: string): number => Number(parts.find(({ type }) => type === wanted)?.value);
    return Date.UTC(part('year'), part('month') - 1, part('day'));
  }

  /** A binary search, because a change of the clocks can skip midnight or repeat it. */
  private startOf(date: LocalDate): Date {
    let [early, late] = [(date - DAY) / MINUTE, (date + DAY) / MINUTE];
    while (late - early > 1) {
      const middle = Math.floor((early + late) / 2);
      if (this.dateAt(middle * MINUTE) < date) early = middle;
      else late = middle;
    }
    return new Date(late * MINUTE);
  }
}

/** Cached, as a calendar is slow to make. */
export const calendarIn = memoize((timeZone: string) => new Calendar(timeZone));

function idOf(kind: PeriodKind, firstDate: LocalDate): string {
  return `${unitOf(kind)} ${new Date(firstDate).toISOString().slice(0, 10)}`;
}
