import type { AgeKey, Slice } from '@/db/core/keyset';
import { findListed, findTournamentsOf, type Listing } from '@/db/tournaments/read';
import { Refusal } from '@/lib/refusal';
import { parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import { type Audiences, type TournamentGate, viewerIdOf } from '../games/audiences';
import { newestFirst, type Page, pageOf, type PageRequest } from '../paging';
import type { Caller } from '../users/caller';
import type { RankedTournament, TournamentCache } from './cache';
import type { TournamentView, Views } from './views';

export const MAX_OWN_SHOWN = 20;

const LISTED_STATUSES = ['OPEN', 'RUNNING', 'FINISHED'] as const;

export class TournamentLookup implements TournamentGate {
  constructor(
    private readonly deps: Dependencies,
    private readonly cache: TournamentCache,
    private readonly views: Views,
    private readonly audiences: Audiences,
  ) {}

  /**
   * For a code that the caller typed. An address that has guessed too often is refused right codes too, or it could
   * guess on. Those already in the tournament are spared, so that one prankster cannot stop a room.
   * A club's tournament exists only for its members and the operator.
   */
  async require({ ip, identity, isOperator }: Caller, typedCode: string): Promise<RankedTournament> {
    const code = parseCode(typedCode);
    const ranked = code && (await this.cache.find(code));
    const clubId = ranked ? ranked.state.clubId : null;
    const member = clubId && (await this.audiences.memberOf(clubId, identity?.userId ?? null));
    if (!ranked || (clubId && !member && !isOperator)) {
      await this.deps.rates.spend('codeGuesses', ip);
      throw new Refusal('NO_SUCH_TOURNAMENT');
    }
    const belongs =
      identity && (ranked.state.hostId === identity.userId || ranked.byUser.has(identity.userId));
    if (!belongs && !member) await this.deps.rates.requireUnspent('codeGuesses', ip);
    return ranked;
  }

  async requireCode(caller: Caller, typedCode: string): Promise<string> {
    return (await this.require(caller, typedCode)).state.code;
  }

  async admits(code: string, userId: number | null): Promise<boolean> {
    const { state, byUser } = await this.cache.known(code);
    if (state.clubId) return (await this.audiences.memberOf(state.clubId, userId)) !== null;
    const entrant = userId === null ? undefined : byUser.get(userId);
    return state.listed || state.hostId === userId || (entrant !== undefined && entrant.status !== 'REMOVED');
  }

  async byCode(caller: Caller, typedCode: string): Promise<TournamentView> {
    return this.views.of(await this.require(caller, typedCode), viewerIdOf(caller));
  }

  /** For a code that was stored. */
  async known(viewerId: number | null, code: string): Promise<TournamentView> {
    return this.views.of(await this.cache.known(code), viewerId);
  }

  async of(userId: number): Promise<TournamentView[]> {
    const own = await findTournamentsOf(this.deps.database, userId, MAX_OWN_SHOWN);
    return Promise.all(own.map(({ code }) => this.known(userId, code)));
  }

  /** Newest first, and none that was cancelled. */
  async list(
    viewerId: number | null,
    listing: Listing,
    { finished, ...request }: PageRequest & { finished?: boolean | null },
  ): Promise<Page<TournamentView>> {
    const statuses = LISTED_STATUSES.filter(
      (status) => finished == null || finished === (status === 'FINISHED'),
    );
    const { nodes, pageInfo } = await pageOf(request, {
      ...newestFirst('tournaments'),
      fetch: (slice: Slice<AgeKey>) => findListed(this.deps.database, listing, statuses, slice),
      keyOf: ({ createdAt, code }) => [createdAt.getTime(), code] as const,
      present: ({ code }) => this.known(viewerId, code),
    });
    return { nodes: await Promise.all(nodes), pageInfo };
  }
}
