import { findUsers } from '@/db/users/users';
import type { Profile } from '@/lib/profile';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { LiveQuery, topicsOf } from '../live/live-query';

/** Follows users by id. What the operator does arrives at once, and results on the timer. */
export function createUserUpdates(deps: Dependencies): LiveQuery<number, Profile> {
  const updates = new LiveQuery<number, Profile>(deps, {
    name: 'users',
    everyMs: 10 * SECOND,
    async read(subscribers) {
      const userOf = await findUsers(deps.database, topicsOf(subscribers));
      return (id) => [userOf(id)];
    },
  });
  deps.events.on('userChanged', (id) => updates.wake(id));
  return updates;
}
