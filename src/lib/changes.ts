// Lets a subscription send only what differs from its last result.
import { isEqual, isPlainObject } from 'es-toolkit';

/** A subscription asks for changes with these `extensions`. */
export const ONLY_CHANGES = { onlyChanges: true };

/** A new value in brackets, or the changes inside an object or list, by key. */
type Change = [value: unknown] | { [key: string]: Change };

type Parts = Record<string, unknown>;

interface Result {
  data?: unknown;
  extensions?: Parts;
}

const lastResults = new WeakMap<object, Result>();

/** What the server sends: a subscription's first result whole, and each later one as a change to the one before. */
export function packResult<Whole extends Result>(
  subscription: object,
  result: Whole,
): Whole | { extensions: { change: Change } } {
  const last = lastResults.get(subscription);
  lastResults.set(subscription, result);
  return last ? { extensions: { change: changeBetween(last, result) } } : result;
}

/** The whole result, given the one before it. */
export function unpackResult<Whole extends Result>(last: Whole | undefined, sent: Whole): Whole {
  const change = sent.extensions?.change as Change | undefined;
  return change ? (applyChange(last, change) as Whole) : sent;
}

function changeBetween(from: unknown, to: unknown): Change {
  if (!haveSameKeys(from, to)) return [to];
  const change: Record<string, Change> = {};
  for (const [key, part] of Object.entries(to as Parts)) {
    const before = (from as Parts)[key];
    if (!isEqual(before, part)) change[key] = changeBetween(before, part);
  }
  return change;
}

function haveSameKeys(from: unknown, to: unknown): boolean {
  if (Array.isArray(from) && Array.isArray(to)) return from.length === to.length;
  return isPlainObject(from) && isPlainObject(to) && isEqual(Object.keys(from), Object.keys(to));
}

function applyChange(from: unknown, change: Change): unknown {
  if (Array.isArray(change)) return change[0];
  const to = (Array.isArray(from) ? [...(from as unknown[])] : { ...(from as Parts) }) as Parts;
  for (const [key, part] of Object.entries(change)) to[key] = applyChange(to[key], part);
  return to;
}
