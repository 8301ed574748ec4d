import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

/** Parsed, a document takes about a hundred times the memory of its text, so this is some 20 MB. */
const MAX_CHARACTERS = 200_000;

export function documentCache<Entry extends object>(
  documentOf: (entry: Entry) => DocumentNode,
): LRUCache<string, Entry> {
  return new LRUCache({
    max: 1000,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (entry) => documentOf(entry).loc?.end ?? 1,
  });
}
