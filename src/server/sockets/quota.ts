/** Counts what each key holds at present, up to a limit. */
export class Quota<Key> {
  private readonly held = new Map<Key, number>();

  constructor(readonly limit: number) {}

  /** False, with nothing taken, if it would pass the limit. */
  take(key: Key, amount = 1): boolean {
    const total = (this.held.get(key) ?? 0) + amount;
    if (total <= this.limit) this.held.set(key, total);
    return total <= this.limit;
  }

  giveBack(key: Key, amount = 1): void {
    const total = (this.held.get(key) ?? 0) - amount;
    if (total > 0) this.held.set(key, total);
    else this.held.delete(key);
  }
}
