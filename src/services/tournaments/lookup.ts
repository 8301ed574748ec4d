import { z } from 'zod';
import type { Slice } from '@/db/core/keyset';
import { findListed, findTournamentsOf, type ListedKey } from '@/db/tournaments/read';
import { Refusal } from '@/lib/refusal';
import { parseCode } from '@/lib/tournament/code';
import type { Dependencies } from '../dependencies';
import { type TournamentGate, viewerIdOf } from '../games/audiences';
import { type Page, pageOf, type PageRequest, textKey } from '../paging';
import type { Caller } from '../users/caller';
import type { RankedTournament, TournamentCache } from './cache';
import type { TournamentView, Views } from './views';

export const MAX_OWN_SHOWN = 20;

const END_OF_TIME = Date.UTC(9999, 0);

export class TournamentLookup implements TournamentGate {
  constructor(
    private readonly deps: Dependencies,
    private readonly cache: TournamentCache,
    private readonly views: Views,
  ) {}

  /**
   * For a code that the caller typed. An address that has guessed too often is refused right codes too, or it could
   * guess on. Those already in the tournament are spared, so that one prankster cannot stop a room.
   */
  async require({ ip, identity }: Caller, typedCode: string): Promise<RankedTournament> {
    const code = parseCode(typedCode);
    const ranked = code && (await this.cache.find(code));
    if (!ranked) {
      await this.deps.rates.spend('codeGuesses', ip);
      throw new Refusal('NO_SUCH_TOURNAMENT');
    }
    const belongs =
      identity && (ranked.state.hostId === identity.userId || ranked.byUser.has(identity.userId));
    if (!belongs) await this.deps.rates.requireUnspent('codeGuesses', ip);
    return ranked;
  }

  async requireCode(caller: Caller, typedCode: string): Promise<string> {
    return (await this.require(caller, typedCode)).state.code;
  }

  async admits(code: string, userId: number | null): Promise<boolean> {
    const { state, byUser } = await this.cache.known(code);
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

  async listed(viewerId: number | null, request: PageRequest): Promise<Page<TournamentView>> {
    const { nodes, pageInfo } = await pageOf(request, {
      name: 'tournaments',
      key: z.tuple([z.int().min(0).max(END_OF_TIME), textKey]),
      start: [END_OF_TIME, ''] as const,
      end: [0, ''] as const,
      fetch: (slice: Slice<ListedKey>) => findListed(this.deps.database, slice),
      keyOf: ({ createdAt, code }) => [createdAt.getTime(), code] as const,
      present: ({ code }) => this.known(viewerId, code),
    });
    return { nodes: await Promise.all(nodes), pageInfo };
  }
}
