import { omit } from 'es-toolkit';
import type { Sql } from '@/db/core/sql';
import { findUnfinishedGames } from '@/db/games/read';
import { saveGroupName } from '@/db/games/write';
import { withdraw } from '@/lib/game/leave';
import { nameInGroup } from '@/lib/game/seating';
import type { GameView } from '@/lib/game/view';
import { PAGE_SIZE } from '@/lib/limits';
import { situationInEnglish } from '@/lib/words/english';
import type { Dependencies } from '../dependencies';
import type { Page } from '../paging';
import type { AccountPart } from '../users/account-part';
import type { GameLookup } from './game-lookup';
import type { House } from './house/house';
import type { Referee } from './referee';

export function gamesPart(
  { database }: Dependencies,
  referee: Referee,
  lookup: GameLookup,
  house: House,
): AccountPart {
  return {
    async withdraw(userId) {
      for (const { game } of await findUnfinishedGames(database, userId))
        await referee.act(game.id, (current, now) => withdraw(current, userId, now));
    },
    forgetNames: (userId) => renameInGames(database, referee, { userId }, null),
    exports: {
      async *beatenHouseBots(userId) {
        yield* (await house.beatenBy(userId)).map(({ name }) => ({ name }));
      },
      async *games(userId) {
        for (let page: Page<GameView> | null = null; page?.pageInfo.hasNextPage ?? true;) {
          page = await lookup.userGames(userId, userId, {
            first: PAGE_SIZE.max,
            after: page?.pageInfo.endCursor,
          });
          yield* page.nodes.map(exported);
        }
      },
    },
  };
}

function exported(game: GameView): object {
  return {
    ...omit(game, [
      'version',
      'remainingMs',
      'showUpMs',
      'revealedRounds',
      'seal',
      'canCancel',
      'situation',
      'unrated',
      'holdsCode',
      'fixtureCode',
      'invitedName',
    ]),
    tournamentCode: game.fixtureCode,
    rounds: game.revealedRounds(),
    message: situationInEnglish(game.situation),
    unratedReason: game.unrated && situationInEnglish(game.unrated),
    players: game.players.map(({ name, score, ratingChange }) => ({ name, score, ratingChange })),
    invited: game.invited?.name ?? null,
    winner: game.winner?.name ?? null,
    endedBy: game.endedBy?.name ?? null,
  };
}

/** Changes a user's name in their games in one club, or else in all their games in any group. */
export async function renameInGames(
  sql: Sql,
  referee: Referee,
  { userId, clubId }: { userId: number; clubId?: string },
  name: string | null,
): Promise<void> {
  for (const { game } of await findUnfinishedGames(sql, userId))
    if (clubId === undefined || game.clubId === clubId)
      await referee.act(game.id, (current) => nameInGroup(current, userId, name));
  await saveGroupName(sql, userId, name, clubId);
}
