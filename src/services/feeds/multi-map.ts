const NONE: ReadonlySet<never> = new Set();

/** Any number of values for each key. A key with none takes no room. */
export class MultiMap<Key, Value> {
  private readonly sets = new Map<Key, Set<Value>>();

  /** How many keys have a value. */
  get size(): number {
    return this.sets.size;
  }

  add(key: Key, value: Value): void {
    this.sets.set(key, (this.sets.get(key) ?? new Set<Value>()).add(value));
  }

  remove(key: Key, value: Value): void {
    const values = this.sets.get(key);
    if (values?.delete(value) && values.size === 0) this.sets.delete(key);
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
