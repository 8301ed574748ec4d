import { redirect } from 'next/navigation';
import { ApiError } from '../api/api-error';
import type { Query } from './query';

/** Which page of a list: the one after a cursor, the one before it, or with neither the first. */
export type Place = Partial<Record<'after' | 'before', string>>;

export function placeIn({ after, before }: Query): Place {
  // Links of the last release hold several cursors between dots, the page's own last.
  return { after: after?.split('.').at(-1) || undefined, before: before || undefined };
}

export function isPaged({ after, before }: Place): boolean {
  return Boolean(after ?? before);
}

/** For `.catch()`: a link whose cursor was mangled on its way leads to the first page. */
export function orFirstPage(address: string, ...places: Place[]): (error: unknown) => never {
  return (error) => {
    if (error instanceof ApiError && error.code === 'BAD_USER_INPUT' && places.some(isPaged))
      redirect(address);
    throw error;
  };
}
