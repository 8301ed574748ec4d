import { claimName } from '@/db/users/names';
import { renameUser } from '@/db/users/users';
import { parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import type { Dependencies } from '../dependencies';
import { relist } from '../rankings/relist';
import { requireAccountHolder } from './directory';
import type { Links } from './links';
import type { Removal } from './removal';

/** What the holder of ADMIN_TOKEN can do. */
export class Operator {
  constructor(
    private readonly deps: Dependencies,
    private readonly removal: Removal,
    private readonly links: Links,
  ) {}

  async rename(name: string, typedNewName: string): Promise<Profile> {
    const user = await requireAccountHolder(this.deps.database, name);
    const newName = parseName(typedNewName);
    await this.deps.database.transaction(async (sql) => {
      const naming = await claimName(sql, newName, user.id);
      await relist(sql, [user.id], () => renameUser(sql, user.id, naming));
    });
    this.deps.events.publish({ kind: 'userChanged', payload: user.id });
    this.deps.log.info({ userId: user.id }, 'The operator renamed a user');
    return { ...user, name: newName };
  }

  async remove(name: string): Promise<void> {
    const { id } = await requireAccountHolder(this.deps.database, name);
    await this.removal.remove(id);
    this.deps.log.info({ userId: id }, 'The operator removed a user');
  }

  async resetLink(name: string): Promise<string> {
    const { id } = await requireAccountHolder(this.deps.database, name);
    this.deps.log.info({ userId: id }, 'The operator made a reset link');
    return this.links.mint('RESET', id, null);
  }
}
