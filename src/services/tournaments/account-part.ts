import { pick } from 'es-toolkit';
import { findTournamentsOf } from '@/db/tournaments/read';
import { leave } from '@/lib/tournament/entry';
import { cancel } from '@/lib/tournament/lifecycle';
import { carryOn } from '@/lib/tournament/pauses';
import { isOver } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { AccountPart } from '../users/account-part';
import type { TournamentCache } from './cache';
import type { Director } from './director';

export function tournamentsPart(
  { database }: Dependencies,
  director: Director,
  cache: TournamentCache,
): AccountPart {
  return {
    // What they host goes on if it has begun, so it must not be left waiting for them.
    async withdraw(userId) {
      const unfinished = (await findTournamentsOf(database, userId)).filter((one) => !isOver(one));
      for (const { code, hostId } of unfinished) {
        await director.change(code, (tournament) =>
          hostId === userId && tournament.status === 'OPEN' ? cancel(tournament) : leave(tournament, userId),
        );
        if (hostId !== userId) continue;
        await director.change(code, (tournament, world) =>
          tournament.status === 'RUNNING' && tournament.pause?.cause === 'HOST'
            ? carryOn(tournament, world)
            : tournament,
        );
      }
    },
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
              'startsAt',
              'createdAt',
            ]),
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
