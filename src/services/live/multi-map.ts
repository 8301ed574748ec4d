const NONE: ReadonlySet<never> = new Set();

/** Told when a key gets its first value, and when it loses its last. */
export interface KeyListener<Key> {
  added(key: Key): void;
  removed(key: Key): void;
}

/** Any number of values for each key. A key with none takes no room. */
export class MultiMap<Key, Value> {
  private readonly sets = new Map<Key, Set<Value>>();

  constructor(private readonly listener?: KeyListener<Key>) {}

  /** How many keys have a value. */
  get size(): number {
    return this.sets.size;
  }

  add(key: Key, value: Value): void {
    if (!this.sets.has(key)) this.listener?.added(key);
    this.sets.set(key, (this.sets.get(key) ?? new Set<Value>()).add(value));
  }

  remove(key: Key, value: Value): void {
    const values = this.sets.get(key);
    if (!values?.delete(value) || values.size > 0) return;
    this.sets.delete(key);
    this.listener?.removed(key);
  }

  at(key: Key): ReadonlySet<Value> {
    return this.sets.get(key) ?? NONE;
  }

  keys(): Key[] {
    return [...this.sets.keys()];
  }

  all(): Value[] {
    return [...this.sets.values()].flatMap((values) => [...values]);
  }
}
