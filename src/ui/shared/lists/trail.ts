import { redirect } from 'next/navigation';
import { ApiError } from '../api/api-error';

// The API pages forwards only. So that a page can link to the one before, its address holds a trail:
// the cursors of the last few pages, its own at the end.
const SEPARATOR = '.';
const LONGEST = 10;

function cursorsIn(trail = ''): string[] {
  return trail.split(SEPARATOR).filter(Boolean);
}

export function cursorOf(trail?: string): string | undefined {
  return cursorsIn(trail).at(-1);
}

export function stepOn(trail: string | undefined, cursor: string): string {
  return [...cursorsIn(trail), cursor].slice(-LONGEST).join(SEPARATOR);
}

export function stepBack(trail?: string): string {
  return cursorsIn(trail).slice(0, -1).join(SEPARATOR);
}

/** For `.catch()`: a link whose cursor was mangled on its way leads to the first page. */
export function orFirstPage(address: string, ...trails: (string | undefined)[]): (error: unknown) => never {
  return (error) => {
    if (error instanceof ApiError && error.code === 'BAD_USER_INPUT' && trails.some(Boolean))
      redirect(address);
    throw error;
  };
}
