import { pick } from 'es-toolkit';
import { findTournamentsOf } from '@/db/tournaments/read';
import { renameEntrants } from '@/db/tournaments/write';
import { leave } from '@/lib/tournament/entry';
import { cancel } from '@/lib/tournament/lifecycle';
import { carryOn } from '@/lib/tournament/pauses';
import { isOver } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from '../users/account-part';
import type { TournamentCache } from './cache';
import type { Director } from './director';

/** What they host goes on if it has begun, so it must not be left waiting for them. */
export async function withdrawFrom(director: Director, code: string, userId: number): Promise<void> {
  const { state } = await director.change(code, (tournament) =>
    tournament.hostId === userId && tournament.status === 'OPEN'
      ? cancel(tournament)
      : leave(tournament, userId),
  );
  if (state.hostId !== userId) return;
  await director.change(code, (tournament, world) =>
    tournament.status === 'RUNNING' && tournament.pause?.cause === 'HOST'
      ? carryOn(tournament, world)
      : tournament,
  );
}

export function tournamentsPart(
  { database }: Dependencies,
  director: Director,
  cache: TournamentCache,
): AccountPart {
  return {
    async withdraw(userId) {
      for (const tournament of await findTournamentsOf(database, userId))
        if (!isOver(tournament)) await withdrawFrom(director, tournament.code, userId);
    },
    forgetNames: (userId) => database.transaction((sql) => renameEntrants(sql, { userId }, null)),
    exports: {
      async *tournaments(userId) {
        for (const { code } of await findTournamentsOf(database, userId)) {
          const { state, table, byUser } = await cache.known(code);
          const row = byUser.get(userId);
          yield {
            ...pick(state, [
              'code',
              'name',
              'format',
              'status',
              'friendly',
              'listed',
              'clubId',
              'startsAt',
              'createdAt',
            ]),
            myName: row?.name ?? null,
            hosted: state.hostId === userId,
            entrantCount: table.length,
            result: row
              ? { rank: row.rank, ...pick(row.score, ['points', 'wins', 'draws', 'losses']) }
              : null,
          };
        }
      },
    },
  };
}
