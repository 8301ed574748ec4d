import { batched } from '@/db/core/batched';
import { Outage } from '@/db/core/errors';

/** Writes what arrives together in one go. If that fails, each is tried alone, so that one bad game harms no other. */
export function writeTogether<Item, Result>(
  write: (items: readonly Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const withOthers = batched(write);
  return (item) =>
    withOthers(item).catch(async (error: unknown) => {
      if (error instanceof Outage) throw error;
      return (await write([item]))[0] as Result;
    });
}
