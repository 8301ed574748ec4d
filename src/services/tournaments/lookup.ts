import { findCodesOf } from '@/db/tournaments/read';
import { Refusal } from '@/lib/refusal';
import { parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import type { Caller } from '../users/caller';
import type { Snapshot, Snapshots } from './snapshots';
import type { TournamentView, Views } from './views';

export const MAX_OWN_SHOWN = 20;

/** Looking tournaments up. */
export class TournamentLookup {
  constructor(
    private readonly deps: Dependencies,
    private readonly snapshots: Snapshots,
    readonly views: Views,
  ) {}

  /**
   * For a code that the caller typed. An address that has guessed too often is refused right codes too, or it could
   * guess on. Those already in the tournament are spared, so that one prankster cannot stop a room.
   */
  async require({ ip, identity }: Caller, typedCode: string): Promise<Snapshot> {
    const code = parseCode(typedCode);
    const snapshot = code && (await this.snapshots.find(code));
    if (!snapshot) {
      await this.deps.rates.spend('codeGuesses', ip);
      throw new Refusal('NO_SUCH_TOURNAMENT');
    }
    const belongs =
      identity && (snapshot.state.hostId === identity.userId || snapshot.standings.has(identity.userId));
    if (!belongs) await this.deps.rates.requireUnspent('codeGuesses', ip);
    return snapshot;
  }

  async byCode(caller: Caller, typedCode: string): Promise<TournamentView> {
    return this.views.of(await this.require(caller, typedCode), caller.identity?.userId ?? null);
  }

  /** For a code that was stored. */
  async known(viewerId: number | null, code: string): Promise<TournamentView> {
    return this.views.of((await this.snapshots.find(code)) as Snapshot, viewerId);
  }

  async of(userId: number): Promise<TournamentView[]> {
    const codes = await findCodesOf(this.deps.database, userId, MAX_OWN_SHOWN);
    return Promise.all(codes.map((code) => this.known(userId, code)));
  }
}
