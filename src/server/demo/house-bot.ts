import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { LEAD_IN_MS } from '@/lib/game/timing';
import type { GameView } from '@/lib/game/view';
import { Refusal } from '@/lib/refusal';
import { randomWeapon } from '@/lib/weapons';
import type { Services } from '@/services';

export const HOUSE_BOT = 'House Bot';

/** Stays online, accepts every challenge and throws at random. */
export async function playForever(services: Services, userId: number, log: Logger): Promise<void> {
  const { play, presence, gameFeeds } = services;

  async function answer({
    id,
    status,
    mySeat,
    players,
    myNextRound: round,
    format,
  }: GameView): Promise<unknown> {
    if (status === 'WAITING' && mySeat === null) return play.join(userId, id);
    if (status === 'WAITING' && mySeat !== null && !players[mySeat]?.ready) return play.ready(userId, id);
    if (round === null) return;
    // As a person would, it lets the countdown begin.
    if (format === 'LIVE') await sleep(LEAD_IN_MS + 400);
    return play.selectWeapon(userId, id, { weapon: randomWeapon(Math.random), round });
  }

  await presence.arrive(userId);
  for await (const game of await gameFeeds.gamesOf(userId)) {
    answer(game).catch((error: unknown) => {
      // A refusal only means that the game has moved on.
      if (!(error instanceof Refusal)) log.error({ err: error }, `${HOUSE_BOT} failed`);
    });
  }
}
