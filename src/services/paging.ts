import { z } from 'zod';
import type { AgeKey, Slice } from '@/db/core/keyset';
import { PAGE_SIZE } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { requireWithin } from '@/lib/within';

export interface PageRequest {
  first: number;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
}

export interface Cursors<Key> {
  /** Goes into each cursor, so that one from another list is refused. */
  name: string;
  key: z.ZodType<Key>;
}

/** A list that is paged by key, so that every page costs the same and none repeats or skips a row. */
interface KeysetList<Row, Key, Node> extends Cursors<Key> {
  /** Keys that lie before the first row and after the last. */
  start: Key;
  end: Key;
  fetch(slice: Slice<Key>): Promise<Row[]>;
  keyOf(row: Row): Key;
  present(row: Row): Node;
}

/** Text that PostgreSQL can hold. */
export const textKey = z.string().regex(/^[^\0\p{Cs}]*$/u);

export const END_OF_TIME = Date.UTC(9999, 0);

export function newestFirst(name: string): Cursors<AgeKey> & { start: AgeKey; end: AgeKey } {
  return {
    name,
    key: z.tuple([z.int().min(0).max(END_OF_TIME), textKey]),
    start: [END_OF_TIME, ''],
    end: [0, ''],
  };
}

export async function pageOf<Row, Key, Node>(
  { first, after, last, before }: PageRequest,
  list: KeysetList<Row, Key, Node>,
): Promise<Page<Node>> {
  const backwards = last != null || before != null;
  if (backwards && after != null) throw new Refusal('PAGING_BOTH_WAYS');
  const size = requireWithin(last == null ? 'first' : 'last', last ?? first, PAGE_SIZE);
  const [cursor, edge, mangled] = backwards
    ? ([before, list.end, 'BAD_BEFORE_CURSOR'] as const)
    : ([after, list.start, 'BAD_CURSOR'] as const);
  const from = cursor == null ? edge : readCursor(list, cursor, mangled);

  const fetched = await list.fetch({ from, backwards, limit: size + 1 });
  const more = fetched.length > size;
  const rows = backwards ? fetched.slice(0, size).reverse() : fetched.slice(0, size);
  const cursorOf = (row?: Row): string | null =>
    row === undefined ? null : writeCursor(list, list.keyOf(row));
  return {
    nodes: rows.map((row) => list.present(row)),
    pageInfo: {
      hasNextPage: backwards ? cursor != null : more,
      hasPreviousPage: backwards ? more : cursor != null,
      startCursor: cursorOf(rows[0]),
      endCursor: cursorOf(rows.at(-1)),
    },
  };
}

/** For a short list in memory. Its cursors mark places, so rows move past them if its order changes. */
export function pageOfArray<Row, Node>(
  request: PageRequest,
  name: string,
  rows: readonly Row[],
  present: (row: Row) => Node,
): Promise<Page<Node>> {
  const places = [...rows.keys()];
  return pageOf<number, number, Node>(request, {
    name,
    key: z.int().min(0),
    start: -1,
    end: rows.length,
    fetch: ({ from, backwards, limit }) =>
      Promise.resolve((backwards ? places.slice(0, from).reverse() : places.slice(from + 1)).slice(0, limit)),
    keyOf: (place) => place,
    present: (place) => present(rows[place] as Row),
  });
}

export function writeCursor<Key>({ name }: Cursors<Key>, key: Key): string {
  return Buffer.from(JSON.stringify([name, key])).toString('base64url');
}

export function readCursor<Key>(
  { name, key }: Cursors<Key>,
  cursor: string,
  mangled: 'BAD_CURSOR' | 'BAD_BEFORE_CURSOR' = 'BAD_CURSOR',
): Key {
  try {
    return z.tuple([z.literal(name), key]).parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))[1];
  } catch {
    throw new Refusal(mangled);
  }
}
