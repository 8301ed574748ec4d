import { z } from 'zod';
import { PAGE_SIZE, requireWithin } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';

export interface PageRequest {
  first: number;
  after?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** A list that is paged by key, so that every page costs the same and none repeats or skips a row. */
interface KeysetList<Row, Key, Node> {
  /** Goes into each cursor, so that one from another list is refused. */
  name: string;
  key: z.ZodType<Key>;
  start: Key;
  fetch(after: Key, limit: number): Promise<Row[]>;
  keyOf(row: Row): Key;
  present(row: Row): Node;
}

/** Text that PostgreSQL can hold. */
export const textKey = z.string().regex(/^[^\0\p{Cs}]*$/u);

export async function pageOf<Row, Key, Node>(
  request: PageRequest,
  list: KeysetList<Row, Key, Node>,
): Promise<Page<Node>> {
  const first = requireWithin('first', request.first, PAGE_SIZE);
  const fetched = await list.fetch(
    request.after == null ? list.start : readCursor(request.after, list),
    first + 1,
  );
  const rows = fetched.slice(0, first);
  const last = rows.at(-1);
  return {
    nodes: rows.map((row) => list.present(row)),
    pageInfo: {
      hasNextPage: fetched.length > first,
      endCursor: last
        ? Buffer.from(JSON.stringify([list.name, list.keyOf(last)])).toString('base64url')
        : null,
    },
  };
}

function readCursor<Key>(cursor: string, { name, key }: { name: string; key: z.ZodType<Key> }): Key {
  try {
    return z.tuple([z.literal(name), key]).parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()))[1];
  } catch {
    throw new Refusal('BAD_CURSOR');
  }
}
