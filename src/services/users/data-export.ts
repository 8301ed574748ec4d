import { omit, pick } from 'es-toolkit';
import type { GameView } from '@/lib/game/view';
import { PAGE_SIZE } from '@/lib/limits';
import { weaponRecords } from '@/lib/profile';
import { inEnglish } from '@/lib/reasons/situations';
import type { Dependencies } from '../dependencies';
import type { GameLookup } from '../games/game-lookup';
import type { Accounts } from './accounts';
import type { ApiTokens } from './api-tokens';
import type { Owner } from './caller';

export class DataExport {
  constructor(
    private readonly deps: Dependencies,
    private readonly accounts: Accounts,
    private readonly apiTokens: ApiTokens,
    private readonly gameLookup: GameLookup,
  ) {}

  /** One JSON document in pieces. Games are read a page at a time, as fast as the pieces are taken. */
  async open(owner: Owner): Promise<AsyncIterable<string>> {
    await this.deps.rates.spend('exports', owner.userId);
    const { user, ...account } = await this.accounts.view(owner);
    const profile = {
      ...pick(user, [
        'name',
        'isBot',
        'createdAt',
        'wins',
        'losses',
        'draws',
        'streak',
        'bestStreak',
        'rating',
      ]),
      ...account,
      weapons: weaponRecords(user),
      apiTokens: await this.apiTokens.list(owner),
    };
    return this.pieces(owner.userId, profile);
  }

  private async *pieces(userId: number, profile: object): AsyncIterable<string> {
    yield `{"profile":${JSON.stringify(profile)},"games":[`;
    let after: string | null = null;
    for (let more = true; more;) {
      const { nodes, pageInfo } = await this.gameLookup.userGames(userId, userId, {
        first: PAGE_SIZE.max,
        after,
      });
      if (nodes.length > 0) yield `${after ? ',' : ''}\n${nodes.map(toJson).join(',\n')}`;
      ({ hasNextPage: more, endCursor: after } = pageInfo);
    }
    yield '\n]}\n';
  }
}

function toJson(game: GameView): string {
  return JSON.stringify({
    ...omit(game, [
      'version',
      'remainingMs',
      'showUpMs',
      'revealedRounds',
      'seal',
      'canCancel',
      'situation',
      'unrated',
    ]),
    rounds: game.revealedRounds(),
    message: inEnglish(game.situation),
    unratedReason: game.unrated && inEnglish(game.unrated),
    players: game.players.map(({ user, score, ratingChange }) => ({ name: user.name, score, ratingChange })),
    invited: game.invited?.name ?? null,
    winner: game.winner?.name ?? null,
    endedBy: game.endedBy?.name ?? null,
  });
}
