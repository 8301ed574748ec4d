import { STAGE_PAUSE_MS } from '@/lib/tournament/limits';
import { isOver } from '@/lib/tournament/state';
import type { Services } from '@/services';
import { type Bot, callerOf } from './bots';

const MEMBERS = ['Anna', 'Ben', 'Chidi', 'Dana', 'Emil', 'Farah', 'Gus', 'Hana'];

export interface DemoClub {
  id: string;
  members: [Bot, ...Bot[]];
}

/** An office of the first few bots, which go by people's names there. */
export async function foundClub({ clubs }: Services, bots: Bot[]): Promise<DemoClub> {
  const members = bots.slice(0, MEMBERS.length) as DemoClub['members'];
  const { club } = await clubs.create(members[0].player, 'The Third Floor', null, MEMBERS[0]);
  for (const [index, { player }] of members.entries()) await clubs.join(player, club.code, MEMBERS[index]);
  return { id: club.id, members };
}

export async function playClubCup(
  { director, play, tournamentLookup, tournaments }: Services,
  { id: club, members }: DemoClub,
  advanceClock: (ms: number) => void,
): Promise<void> {
  const terms = { roundSeconds: 5, showUpSeconds: 30, friendly: true, listed: false };
  const settings = { name: 'Friday Cup', format: 'KNOCKOUT', club, ...terms } as const;
  const { code } = await tournaments.create(members[0].player, settings);
  for (const { player } of members) await tournaments.join(callerOf(player), code);
  await tournaments.start(callerOf(members[0].player), code);
  while (!isOver(await tournamentLookup.known(null, code))) {
    let isPlaying = false;
    for (const member of members) {
      const { userId } = member.player;
      const game = await (await tournamentLookup.known(userId, code)).loadMyGame();
      if (game?.status === 'WAITING') await play.ready(userId, game.id);
      else if (game?.myNextRound)
        await play.selectWeapon(userId, game.id, { weapon: member.choose(), round: null });
      isPlaying ||= game !== null;
    }
    if (!isPlaying) advanceClock(STAGE_PAUSE_MS);
    await director.sweep();
  }
}

/** The code that lets a visitor in. */
export async function demoClubCode(
  { clubLookup, directory }: Services,
  memberName: string,
): Promise<string | undefined> {
  const [membership] = await clubLookup.of((await directory.byName(memberName)).id);
  return membership?.club.code;
}
