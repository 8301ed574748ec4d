import { mapValues, noop, randomInt, range, sample, sampleSize } from 'es-toolkit';
import type { Logger } from 'pino';
import type { GameView } from '@/lib/game/view';
import { after, DAY, MINUTE } from '@/lib/time';
import type { Services } from '@/services';
import { openBackend } from '../backend';
import type { Settings } from '../settings';
import { type Bot, signUp, STYLES } from './bots';
import { foundClub, playClubCup } from './club';

const BOTS_PER_STYLE = 9;
const GAMES = 400;
/** Longer than any month, so that the club has a past winner. */
const HISTORY_MS = 35 * DAY;

/** On a first run, plays a month of games through the real services. */
export async function populate(settings: Settings, log: Logger): Promise<void> {
  let now = after(new Date(), -HISTORY_MS);
  const meters = { moveAnswered: noop, deadlineEnforced: noop };
  const backend = await openBackend(
    { ...settings, allowances: mapValues(settings.allowances, () => Infinity) },
    { clock: () => now, log, meters, publicUrl: '' },
  );
  try {
    const { services } = backend;
    if ((await services.rankings.totals()).users > 0) return;

    const bots: Bot[] = [];
    for (const { label, choose } of STYLES) {
      for (const number of range(1, BOTS_PER_STYLE + 1))
        bots.push(await signUp(services, `${label} Bot ${number}`, choose));
    }
    const club = await foundClub(services, bots);
    for (let played = 0; played < GAMES; played += 1) {
      if (played % 100 === 0) log.info(`The bots are playing their first games: ${played} of ${GAMES}`);
      now = after(now, (HISTORY_MS - MINUTE) / GAMES);
      await playGame(services, sampleSize(bots, 2) as [Bot, Bot]);
      if (played % 5 === 0) await playGame(services, sampleSize(club.members, 2) as [Bot, Bot], club.id);
    }
    await playClubCup(services, club, (ms) => (now = after(now, ms)));
  } finally {
    await backend.close();
  }
}

async function playGame(services: Services, bots: [Bot, Bot], club?: string): Promise<void> {
  let game = await start(services, bots, club);
  while (game.status === 'ACTIVE') {
    for (const bot of bots) {
      const choice = { weapon: bot.choose(), round: null };
      game = await services.play.selectWeapon(bot.player.userId, game.id, choice);
    }
  }
}

async function start(
  { matchmaking, play }: Services,
  [host, guest]: [Bot, Bot],
  club?: string,
): Promise<GameView> {
  const [totalRounds, scoreLimit] = [sample([1, 3, 5]), sample([2, 3])];
  if (randomInt(3) === 0)
    return matchmaking.newCorrespondenceGame(host.player, guest.name, { totalRounds, club });
  const settings = { scoreLimit, roundSeconds: 5, listed: false, club };
  const { id } = await matchmaking.newLiveGame(host.player, guest.name, settings);
  await play.join(guest.player.userId, id);
  await play.ready(host.player.userId, id);
  return play.ready(guest.player.userId, id);
}
