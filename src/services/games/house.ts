import { randomInt } from 'node:crypto';
import { findBeatenAmong, findChain } from '@/db/games/house';
import { requireGame } from '@/db/games/read';
import { findUsers } from '@/db/users/users';
import { ROUNDS_REMEMBERED } from '@/lib/cpu/memory';
import { owedRound } from '@/lib/game/moves';
import { ready } from '@/lib/game/seating';
import { selectWeapon } from '@/lib/game/select';
import { type GameState, hasEnded, houseIsIn, isInRound, userIn, usersOf } from '@/lib/game/state';
import { openRound } from '@/lib/game/transitions';
import { type RoundView, viewFor } from '@/lib/game/view';
import { throwByHabit } from '@/lib/house/habits';
import { HOUSE, type HousePlayer, housePlayerWith, isHouse } from '@/lib/house/roster';
import { lastRoundIn, sightOf } from '@/lib/house/sight';
import type { Profile } from '@/lib/profile';
import { type Seat, SEATS } from '@/lib/seats';
import { randomWeapon, type Weapon } from '@/lib/weapons';
import type { Dependencies } from '../dependencies';
import { parseGameId } from './game-id';
import { Minds } from './minds';

const IDS = HOUSE.map(({ id }) => id);
const CHANCES = 2 ** 47;

function random(): number {
  return randomInt(CHANCES) / CHANCES;
}

interface Turn {
  player: HousePlayer;
  seat: Seat;
}

function turnIn(game: GameState): Turn | undefined {
  return SEATS.flatMap((seat) => {
    const player = housePlayerWith(userIn(game, seat) ?? 0);
    return player && owedRound(game, seat) !== null ? { player, seat } : [];
  })[0];
}

/** The players who are part of every site. They have no process of their own: they move inside other people's writes. */
export class House {
  readonly minds: Minds;

  constructor(private readonly deps: Dependencies) {
    this.minds = new Minds(deps.database, random);
    deps.events.on('gameSaved', ({ game }) => hasEnded(game) && this.minds.forget(game.id));
  }

  players(): Promise<Profile[]> {
    return this.profilesOf(IDS);
  }

  async beatenBy(userId: number): Promise<Profile[]> {
    return this.profilesOf(await findBeatenAmong(this.deps.database, userId, IDS));
  }

  async memoryOf(gameId: string): Promise<RoundView[]> {
    const { database, clock } = this.deps;
    const last = await requireGame(database, parseGameId(gameId));
    const chain = houseIsIn(last.game) ? await findChain(database, last.game.id, ROUNDS_REMEMBERED) : [];
    return chain
      .flatMap((game) => viewFor({ ...last, game }, null, clock()).revealedRounds())
      .slice(-ROUNDS_REMEMBERED);
  }

  /** The game with every throw that the house owes in it. Two house players play theirs to the end. */
  async answer(given: GameState): Promise<GameState> {
    const { clock } = this.deps;
    let game =
      given.status === 'WAITING' && usersOf(given).every(isHouse)
        ? ready(given, given.hostId, clock())
        : given;
    for (let turn = turnIn(game); turn; turn = turnIn(game)) {
      game = selectWeapon(
        game,
        turn.player.id,
        { weapon: await this.choose(game, turn), round: null },
        clock(),
      );
    }
    // The time that it took to think is not taken from the opponent.
    return game !== given && isInRound(game) ? openRound(game, clock()) : game;
  }

  private async choose(game: GameState, { player, seat }: Turn): Promise<Weapon> {
    const sight = sightOf(game, seat);
    const last = lastRoundIn(sight);
    if (player.key !== 'mindReader') return throwByHabit(player.key, last, random);
    // With nothing new to go on, it would repeat itself.
    return last?.opponent === null ? randomWeapon(random) : this.minds.choose(game, player.id, sight);
  }

  private async profilesOf(ids: number[]): Promise<Profile[]> {
    return ids.map(await findUsers(this.deps.database, ids));
  }
}
