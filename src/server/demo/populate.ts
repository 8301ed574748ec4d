import { mapValues, noop, randomInt, range, sample, sampleSize } from 'es-toolkit';
import type { Logger } from 'pino';
import type { GameView } from '@/lib/game/view';
import { after, DAY, MINUTE } from '@/lib/time';
import { randomWeapon, type Weapon, WEAPONS } from '@/lib/weapons';
import type { Services } from '@/services';
import type { Player } from '@/services/users/caller';
import { openBackend } from '../backend';
import type { Settings } from '../settings';
import { foundClub, playClubCup } from './club';

const BOTS_PER_STYLE = 9;
const GAMES = 400;
/** Longer than any month, so that the club has a past winner. */
const HISTORY_MS = 35 * DAY;

export interface Bot {
  name: string;
  player: Player;
  choose(): Weapon;
}

const STYLES = [
  { label: 'Random', choose: () => randomWeapon(Math.random) },
  ...WEAPONS.map((weapon) => ({
    label: weapon.charAt(0) + weapon.slice(1).toLowerCase(),
    choose: () => sample([weapon, weapon, ...WEAPONS]),
  })),
];

export const STYLE_LABELS = STYLES.map(({ label }) => label);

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

async function signUp({ sessions }: Services, name: string, choose: () => Weapon): Promise<Bot> {
  const ip = 'demo';
  const { token } = await sessions.signUp({ ip, identity: null, isOperator: false }, { name, isBot: true });
  return { name, choose, player: { ...(await sessions.identify(token)), ip } as Player };
}

async function playGame(services: Services, bots: [Bot, Bot], club?: string): Promise<void> {
  let game = await start(services, bots, club);
  while (game.status === 'ACTIVE') {
    for (const bot of bots) {
      game = await services.play.selectWeapon(bot.player.userId, game.id, {
        weapon: bot.choose(),
        round: null,
      });
    }
  }
}

async function start(
  { matchmaking, play }: Services,
  [host, guest]: [Bot, Bot],
  club?: string,
): Promise<GameView> {
  if (randomInt(3) === 0)
    return matchmaking.newCorrespondenceGame(host.player, guest.name, {
      totalRounds: sample([1, 3, 5]),
      club,
    });
  const { id } = await matchmaking.newLiveGame(host.player, guest.name, {
    scoreLimit: sample([2, 3]),
    roundSeconds: 5,
    listed: false,
    club,
  });
  await play.join(guest.player.userId, id);
  await play.ready(host.player.userId, id);
  return play.ready(guest.player.userId, id);
}
