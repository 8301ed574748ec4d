import { countStall, findBot, saveLastFault } from '@/db/bots/bots';
import { takeSeat } from '@/db/bots/seats';
import { KeyedQueue } from '@/db/core/keyed-queue';
import type { Sql } from '@/db/core/sql';
import { TOO_SLOW } from '@/lib/bots/fault';
import { MAX_STALLS, SEED_LENGTH } from '@/lib/bots/limits';
import { Refusal } from '@/lib/refusal';
import type { Weapon } from '@/lib/weapons';
import type { Dependencies } from '../dependencies';
import type { ServerPlayer, Turn } from '../games/server-players';
import { isSuspended, isVisibleTo } from './lookup';
import { isHosting, requireHosting } from './runner';

/** Moves every hosted bot in games and tournaments. */
export class HostedPlayer implements ServerPlayer {
  /** A bot has one throw at a time under way, so that a slow one cannot crowd out the rest. */
  private readonly turns = new KeyedQueue();

  constructor(private readonly deps: Dependencies) {}

  async admit(sql: Sql, playerId: number, challengerId: number): Promise<void> {
    const bot = await findBot(sql, playerId);
    if (!bot || !(await isVisibleTo(sql, bot, challengerId))) throw new Refusal('NO_SUCH_USER');
    if (isSuspended(bot)) throw new Refusal('OPPONENT_SUSPENDED');
    await requireHosting(sql);
  }

  choose(turn: Turn): Promise<Weapon | null> {
    return this.turns.run(String(turn.playerId), () => this.think(turn));
  }

  private async think({ game, playerId, sight }: Turn): Promise<Weapon | null> {
    const { database, botRunner, randomText } = this.deps;
    const seat = await takeSeat(database, game.id, playerId, randomText(SEED_LENGTH));
    if (!seat || !(await isHosting(database))) return null;
    const { source, seed, version, stalls } = seat;
    const answer = stalls < MAX_STALLS ? await botRunner.choose({ source, seed, sight }) : TOO_SLOW;
    if (typeof answer === 'string') return answer;
    if (answer.reason === 'BOT_TOO_SLOW') await countStall(database, playerId);
    await saveLastFault(database, playerId, version, answer);
    return null;
  }
}
