import { randomInt } from 'node:crypto';
import { addHouseWins, findBeatenAmong, findChain } from '@/db/games/house';
import { findUsers } from '@/db/users/users';
import { ROUNDS_REMEMBERED } from '@/lib/cpu/memory';
import { hasEnded } from '@/lib/game/state';
import { type RoundView, viewFor } from '@/lib/game/view';
import { throwByHabit } from '@/lib/house/habits';
import { housePlayerNamed } from '@/lib/house/named';
import { HOUSE, type HousePlayer } from '@/lib/house/roster';
import { lastRoundIn } from '@/lib/house/sight';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { randomWeapon, type Weapon } from '@/lib/weapons';
import type { Dependencies } from '../../dependencies';
import type { Caller } from '../../users/caller';
import type { Audiences, GameRequest } from '../audiences';
import type { ServerPlayer, Turn } from '../server-players';
import { Minds } from './minds';

const IDS = HOUSE.map(({ id }) => id);
const CHANCES = 2 ** 47;

function random(): number {
  return randomInt(CHANCES) / CHANCES;
}

/** The players who are part of every site. */
export class House implements ServerPlayer {
  readonly minds: Minds;

  constructor(
    private readonly deps: Dependencies,
    private readonly audiences: Audiences,
  ) {
    this.minds = new Minds(deps.database, random);
    deps.events.on('gameSaved', ({ game }) => hasEnded(game) && this.minds.forget(game.id));
  }

  players(): Promise<Profile[]> {
    return this.profilesOf(IDS);
  }

  async beatenBy(userId: number): Promise<Profile[]> {
    return this.profilesOf(await findBeatenAmong(this.deps.database, userId, IDS));
  }

  /** Nothing can prove a win in a browser, which is why these count for nothing but the user's own ladder. */
  async keepWins(userId: number, names: readonly string[]): Promise<Profile[]> {
    const ids = names.slice(0, IDS.length).flatMap((name) => housePlayerNamed(name)?.id ?? []);
    if (ids.length < names.length) throw new Refusal('NOT_HOUSE_PLAYERS');
    await addHouseWins(this.deps.database, userId, ids);
    return this.beatenBy(userId);
  }

  async memoryOf(caller: Caller, request: GameRequest): Promise<RoundView[]> {
    const { database, clock } = this.deps;
    const last = await this.audiences.requireRequested(caller, request);
    const chain = last.game.serverSeats.includes(true)
      ? await findChain(database, last.game.id, ROUNDS_REMEMBERED)
      : [];
    return chain
      .flatMap((game) => viewFor({ ...last, game }, null, clock()).revealedRounds())
      .slice(-ROUNDS_REMEMBERED);
  }

  async choose(turn: Turn): Promise<Weapon> {
    const { key } = HOUSE.find(({ id }) => id === turn.playerId) as HousePlayer;
    const last = lastRoundIn(turn.sight);
    if (key !== 'mindReader') return throwByHabit(key, last, random);
    // After a round that the opponent missed it has learnt nothing, and would repeat its throw.
    return last?.opponent === null ? randomWeapon(random) : this.minds.choose(turn);
  }

  private async profilesOf(ids: number[]): Promise<Profile[]> {
    return ids.map(await findUsers(this.deps.database, ids));
  }
}
