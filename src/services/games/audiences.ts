import { Repeater } from '@repeaterjs/repeater';
import { identity } from 'es-toolkit';
import { In } from 'typeorm';
import { findMembers, type MemberKey } from '@/db/clubs/members';
import { batched } from '@/db/core/batched';
import { repo } from '@/db/core/repo';
import { requireGame } from '@/db/games/read';
import { Club, type Member } from '@/entities/clubs';
import { parseClubId } from '@/lib/club/rules';
import { type GameWithPlayers, seatOf } from '@/lib/game/state';
import type { GameView } from '@/lib/game/view';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import { expandFeed, type Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';
import type { Caller } from '../users/caller';
import { parseGameId } from './game-id';

/** What games need to know of tournaments, which come later in the order of services. */
export interface TournamentGate {
  /** Whether the tournament is listed, or the user hosts it or is in it. */
  admits(code: string, userId: number | null): Promise<boolean>;
  /** The stored form of a code that the caller typed. A wrong one is refused, and counts as a guess. */
  requireCode(caller: Caller, typed: string): Promise<string>;
}

export interface GameRequest {
  gameId: string;
  /** The code of its tournament, as typed. */
  code?: string | null;
}

export type VisibleGame = GameWithPlayers & { holdsCode: boolean };

/** Decides who may see a game or a club. Public lists need no check, as a public game's audience is everyone. */
export class Audiences {
  tournaments: TournamentGate | null = null;

  /** Those who ask together share one statement. */
  private readonly findMember = batched((keys: readonly MemberKey[]) =>
    findMembers(this.deps.database, keys),
  );

  private readonly clubVersions: LiveQuery<string, number>;

  constructor(private readonly deps: Dependencies) {
    this.clubVersions = new LiveQuery<string, number>(deps, {
      name: 'club versions',
      everyMs: SECOND,
      read: async (subscribers) => {
        const clubs = await repo(deps.database, Club).findBy({ id: In(topicsOf(subscribers)) });
        const versions = new Map(clubs.map(({ id, version }) => [id, version]));
        return (id) => [versions.get(id) ?? 0];
      },
    });
  }

  /** To anyone outside its audience, the game does not exist. */
  async requireGame(viewerId: number | null, gameId: string, heldCode?: string): Promise<VisibleGame> {
    const found = await requireGame(this.deps.database, parseGameId(gameId));
    const { game } = found;
    const code = game.fixture?.tournamentCode;
    const holdsCode =
      code !== undefined && (code === heldCode || Boolean(await this.tournaments?.admits(code, viewerId)));
    const included = {
      EVERYONE: () => true,
      TOURNAMENT: () => holdsCode || seatOf(game, viewerId) !== null,
      CLUB: () => this.memberOf(game.clubId as string, viewerId),
    }[game.audience];
    if (!(await included())) throw new Refusal('NO_SUCH_GAME');
    return { ...found, holdsCode };
  }

  /** Whoever gives a tournament's code is in the audience of its games. */
  async requireRequested(caller: Caller, { gameId, code }: GameRequest): Promise<VisibleGame> {
    const heldCode = code ? await this.tournaments?.requireCode(caller, code) : undefined;
    return this.requireGame(viewerIdOf(caller), gameId, heldCode);
  }

  /** The code of a game's tournament, for a viewer who may learn it. */
  codeOf(
    { fixtureCode: code, holdsCode }: GameView,
    viewerId: number | null,
  ): Promise<string | null> | string | null {
    if (code === null || holdsCode) return code;
    return this.tournaments?.admits(code, viewerId).then((admitted) => (admitted ? code : null)) ?? null;
  }

  /** To anyone but a member, a club does not exist. */
  async requireMember(typedId: string, userId: number | null): Promise<Member> {
    const clubId = parseClubId(typedId);
    const member = clubId && (await this.memberOf(clubId, userId));
    if (!member) throw new Refusal('NO_SUCH_CLUB');
    return member;
  }

  /** Ends a club's feed with a refusal once its reader is no longer a member. */
  whileMember<Item>(clubId: string, userId: number | null, feed: () => Promise<Feed<Item>>): Feed<Item> {
    const requireMember = (): Promise<Member> => this.requireMember(clubId, userId);
    const items = expandFeed(feed, async function* (item) {
      await requireMember();
      yield item;
    });
    // This sends nothing. It ends a quiet feed too, as a club's version rises when someone leaves.
    const checks = expandFeed<number, Item>(
      () => this.clubVersions.subscribe(clubId, identity),
      async function* () {
        await requireMember();
        yield* [];
      },
    );
    return Repeater.merge([items, checks]) as Feed<Item>;
  }

  async memberOf(clubId: string, userId: number | null): Promise<Member | null> {
    return userId === null ? null : this.findMember({ clubId, userId });
  }
}

export function viewerIdOf({ identity }: Caller): number | null {
  return identity?.userId ?? null;
}
