import { In } from 'typeorm';
import { findMemberNamed } from '@/db/clubs/members';
import { KeyedQueue } from '@/db/core/keyed-queue';
import { lock } from '@/db/core/locks';
import { repo } from '@/db/core/repo';
import { countOpen, findListedGamesOf, findQuickMatch } from '@/db/games/lobby';
import { lockGames, requireGame } from '@/db/games/read';
import { findUsers } from '@/db/users/users';
import { Member } from '@/entities/clubs';
import {
  correspondenceGame,
  DEFAULT_LIVE_SETTINGS,
  liveGame,
  type LiveSettings,
  type NewGameBase,
  type Opening,
} from '@/lib/game/create';
import { cancel } from '@/lib/game/leave';
import { linkRematch, rematchOf, requireRematchable } from '@/lib/game/rematch';
import { join } from '@/lib/game/seating';
import { type GameState, hasEnded, usersOf } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import { MAX_INCOMING_CHALLENGES, MAX_UNANSWERED_CHALLENGES, MAX_UNFINISHED_GAMES } from '@/lib/limits';
import { isServerPlayer } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Player } from '../users/caller';
import { requireOpponent } from '../users/directory';
import type { Audiences } from './audiences';
import { newGameBase } from './game-id';
import type { Referee } from './referee';
import type { GameStore, GameTransaction } from './store';

type Work = (transaction: GameTransaction, now: Date) => Promise<GameState>;

interface Stakes {
  friendly?: boolean;
  club?: string | null;
}

type Parties = Omit<Opening, keyof NewGameBase>;

/** Every way in which a game comes to be. */
export class Matchmaking {
  // Waiting here rather than on the database's lock keeps connections free for moves.
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly deps: Dependencies,
    private readonly store: GameStore,
    private readonly referee: Referee,
    private readonly audiences: Audiences,
  ) {}

  async newCorrespondenceGame(
    player: Player,
    opponent: string,
    settings: { totalRounds: number } & Stakes,
  ): Promise<GameView> {
    const parties = await this.partiesTo(player.userId, opponent, settings);
    return this.asHost(player, false, (transaction, now) => {
      const opening = { ...newGameBase(this.deps, now), ...parties, guestId: parties.guestId as number };
      return addGame(transaction, correspondenceGame(opening, settings.totalRounds));
    });
  }

  async newLiveGame(
    player: Player,
    opponent: string | null,
    settings: LiveSettings & Stakes,
  ): Promise<GameView> {
    const parties = await this.partiesTo(player.userId, opponent, settings);
    const touchesLobby = settings.listed && opponent === null && !parties.clubId;
    return this.asHost(player, touchesLobby, (transaction, now) => {
      const opening = { ...newGameBase(this.deps, now), ...parties, isPrivate: !settings.listed };
      return addGame(transaction, liveGame(opening, settings));
    });
  }

  quickMatch(player: Player): Promise<GameView> {
    return this.asHost(player, true, (transaction, now) => this.match(transaction, player.userId, now));
  }

  async rematch(player: Player, gameId: string): Promise<GameView> {
    const { userId } = player;
    let { game: played } = await this.audiences.requireGame(userId, gameId);
    // A cancelled rematch stands for the game before it, so that both players' offers meet there.
    while (played.status === 'CANCELLED' && played.rematchOf && !played.rematchId)
      ({ game: played } = await requireGame(this.deps.database, played.rematchOf));
    return this.asHost(player, false, async (transaction, now) => {
      const [previous = played] = await lockGames(transaction.sql, [played.id]);
      requireRematchable(previous, userId);
      const fresh = rematchOf(previous, userId, newGameBase(this.deps, now));

      const [offer] = previous.rematchId ? await lockGames(transaction.sql, [previous.rematchId]) : [];
      if (offer && !hasEnded(offer)) return transaction.update(offer, () => join(offer, userId, now));
      if (offer?.status === 'FINISHED') return offer;

      const ids = usersOf(fresh);
      const users = ids.map(await findUsers(transaction.sql, ids));
      if (users.some((user) => user.deletedAt)) throw new Refusal('OPPONENT_DELETED');
      if (users.some((user) => user.suspended)) throw new Refusal('OPPONENT_SUSPENDED');
      const { clubId } = fresh;
      if (clubId && (await repo(transaction.sql, Member).countBy({ clubId, userId: In(ids) })) < ids.length)
        throw new Refusal('NOT_A_MEMBER');
      await transaction.update(previous, () => linkRematch(previous, fresh.id));
      return addGame(transaction, fresh);
    });
  }

  private async match(transaction: GameTransaction, userId: number, now: Date): Promise<GameState> {
    const { sql } = transaction;
    const mine = await findListedGamesOf(sql, userId);
    const paired = mine.find((game) => hasDefaultSettings(game) && !hasFreeSeat(game));
    if (paired) return paired;

    const found = await findQuickMatch(sql, userId, now);
    const ids = [...mine.filter(hasFreeSeat), ...(found ? [found] : [])].map(({ id }) => id);
    const locked = await lockGames(sql, ids);
    // `joinGame` does not wait for the lobby's lock, so a seat may just have gone.
    if (!locked.every(hasFreeSeat)) return this.match(transaction, userId, now);

    const theirs = locked.find((game) => game.hostId !== userId);
    if (theirs) {
      await cancelOpenGames(transaction, locked, userId, now);
      return transaction.update(theirs, () => join(theirs, userId, now));
    }
    const opening = { ...newGameBase(this.deps, now), hostId: userId, guestId: null };
    return (
      locked.find(hasDefaultSettings) ??
      addGame(transaction, liveGame(opening, { ...DEFAULT_LIVE_SETTINGS, listed: true }))
    );
  }

  private async partiesTo(
    hostId: number,
    opponent: string | null,
    { friendly, club }: Stakes,
  ): Promise<Parties> {
    const { database } = this.deps;
    if (club == null) {
      const guest = opponent === null ? null : await requireOpponent(database, opponent);
      const serverSeats = [false, guest !== null && isServerPlayer(guest)] as const;
      return { hostId, guestId: guest?.id ?? null, serverSeats, friendly };
    }
    const { clubId, name } = await this.audiences.requireMember(club, hostId);
    const guest = opponent === null ? null : await findMemberNamed(database, clubId, opponent);
    if (opponent !== null && !guest) throw new Refusal('NOT_A_MEMBER');
    if (guest?.user.suspended) throw new Refusal('OPPONENT_SUSPENDED');
    const groupNames = [name, guest?.name ?? null] as const;
    return { hostId, guestId: guest?.userId ?? null, clubId, groupNames };
  }

  private async asHost({ userId, ip }: Player, touchesLobby: boolean, work: Work): Promise<GameView> {
    const { database, rates, clock } = this.deps;
    await rates.spend('userGames', userId);
    await rates.spend('ipGames', ip);
    const { result: game, saved } = await this.queue.run(touchesLobby ? 'lobby' : String(userId), () =>
      this.store.transaction(async (transaction) => {
        if (touchesLobby) await lock(transaction.sql, 'lobby');
        await lock(transaction.sql, 'host', userId);
        const made = await work(transaction, clock());
        await this.referee.admit(transaction.sql, made);
        return made;
      }),
    );
    // Taking a seat in another's game does not count as making one.
    if (game.hostId !== userId) await rates.refund('userGames', userId);
    const stored = saved.find((entry) => entry.game === game) ?? (await requireGame(database, game.id));
    return viewFor(await this.referee.afterServerMoves(stored), userId, clock());
  }
}

function hasDefaultSettings(game: GameState): boolean {
  const { scoreLimit, roundSeconds } = DEFAULT_LIVE_SETTINGS;
  return (
    game.format === 'LIVE' &&
    !game.friendly &&
    game.scoreLimit === scoreLimit &&
    game.roundSeconds === roundSeconds
  );
}

function hasFreeSeat(game: GameState): boolean {
  return game.status === 'WAITING' && game.guestId === null;
}

/** Adds a game, within its host's limits. Needs the host's lock, and the lobby's for a listed game. */
async function addGame(transaction: GameTransaction, game: GameState): Promise<GameState> {
  const { sql } = transaction;
  if (game.format === 'LIVE' && game.listed) {
    const listed = await findListedGamesOf(sql, game.hostId);
    const openIds = listed.filter(hasFreeSeat).map(({ id }) => id);
    await cancelOpenGames(transaction, await lockGames(sql, openIds), game.hostId, game.createdAt);
  }
  const challengedId = game.serverSeats[1] ? null : game.guestId;
  if (challengedId !== null) await lock(sql, 'guest', challengedId);
  const { hosted, unanswered, incoming } = await countOpen(sql, game.hostId, challengedId);
  if (hosted >= MAX_UNFINISHED_GAMES) throw new Refusal('TOO_MANY_GAMES', { max: MAX_UNFINISHED_GAMES });
  if (unanswered >= MAX_UNANSWERED_CHALLENGES)
    throw new Refusal('TOO_MANY_CHALLENGES', { max: MAX_UNANSWERED_CHALLENGES });
  if (incoming >= MAX_INCOMING_CHALLENGES)
    throw new Refusal('OPPONENT_OVERBOOKED', { max: MAX_INCOMING_CHALLENGES });
  await transaction.insert([game]);
  return game;
}

async function cancelOpenGames(
  transaction: GameTransaction,
  locked: GameState[],
  hostId: number,
  now: Date,
): Promise<void> {
  for (const game of locked) {
    if (game.hostId === hostId && hasFreeSeat(game))
      await transaction.update(game, () => cancel(game, hostId, now));
  }
}
