import { randomInt, range } from 'es-toolkit';
import type { Logger } from 'pino';
import { hasEnded } from '@/lib/game/state';
import { HOUSE } from '@/lib/house/roster';
import { SECOND } from '@/lib/time';
import { isOver } from '@/lib/tournament/state';
import { randomWeapon } from '@/lib/weapons';
import type { Services } from '@/services';
import { Jobs } from '@/services/jobs';
import type { Player } from '@/services/users/caller';
import { callerOf, playerOf, STYLE_LABELS } from './bots';

const BOTS_PER_STYLE = 3;
const PODIUM_TICKS = 20;
const ARENA = { format: 'ARENA', minutes: 5 } as const;

/** Keeps the demo's bots and the house playing an arena and a knockout in turn. Gives the first one's code. */
export async function exhibit(services: Services, log: Logger): Promise<string> {
  const { directory, tournaments, tournamentLookup, play } = services;
  const names = STYLE_LABELS.flatMap((label) =>
    range(1, BOTS_PER_STYLE + 1).map((number) => `${label} Bot ${number}`),
  );
  const users = await Promise.all(names.map((name) => directory.byName(name)));
  const bots = users.map(({ id }) => playerOf(id));
  const [organiser] = bots as [Player];
  const host = callerOf(organiser);

  for (const old of await tournamentLookup.of(organiser.userId))
    if (!isOver(old)) await tournaments.cancel(host, old.code);
  const settings = { roundSeconds: 5, showUpSeconds: 30, friendly: true, listed: true } as const;
  let { code } = await tournaments.create(organiser, { name: 'Bot Cup', ...ARENA, ...settings });
  for (const bot of bots) await tournaments.join(callerOf(bot), code);
  for (const { name } of HOUSE.slice(1)) await tournaments.addHousePlayer(host, code, name);

  async function takeTurn({ userId }: Player): Promise<void> {
    const game = await (await tournamentLookup.known(userId, code)).loadMyGame();
    // At a pace that can be watched.
    if (!game || hasEnded(game) || randomInt(2) === 0) return;
    if (game.status === 'WAITING') await play.ready(userId, game.id);
    else if (game.myNextRound && (game.remainingMs ?? 0) < settings.roundSeconds * SECOND)
      await play.selectWeapon(userId, game.id, {
        weapon: randomWeapon(Math.random),
        round: game.myNextRound,
      });
  }

  let ticksOnPodium = 0;
  const jobs = new Jobs(log);
  jobs.every(SECOND / 2, 'exhibition', async () => {
    const { status, format } = await tournamentLookup.known(null, code);
    if (status === 'OPEN') await tournaments.start(host, code);
    if (status === 'RUNNING') await Promise.allSettled(bots.map(takeTurn));
    if (status === 'FINISHED' && (ticksOnPodium += 1) % PODIUM_TICKS === 0)
      ({ code } = await tournaments.playAgain(
        host,
        code,
        format === 'ARENA' ? { format: 'KNOCKOUT' } : ARENA,
      ));
  });
  jobs.start();
  return code;
}
