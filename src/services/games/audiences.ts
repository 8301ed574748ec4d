import { requireGame } from '@/db/games/read';
import { type GameState, type GameWithPlayers, usersOf } from '@/lib/game/state';
import type { GameView } from '@/lib/game/view';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Caller } from '../users/caller';
import { parseGameId } from './game-id';

/** What games need to know of tournaments, which come later in the order of services. */
export interface TournamentGate {
  /** Whether the tournament is listed, or the user hosts it or is in it. */
  admits(code: string, userId: number | null): Promise<boolean>;
  /** The stored form of a code that the caller typed. A wrong one is refused, and counts as a guess. */
  requireCode(caller: Caller, typed: string): Promise<string>;
}

export interface GameRequest {
  gameId: string;
  /** The code of its tournament, as typed. */
  code?: string | null;
}

export type VisibleGame = GameWithPlayers & { holdsCode: boolean };

/** The one rule for who may see a game. Lists need no more than `PUBLIC`, as a public game's audience is everyone. */
export class Audiences {
  tournaments: TournamentGate | null = null;

  constructor(private readonly deps: Dependencies) {}

  /** To anyone outside its audience, the game does not exist. */
  async requireGame(viewerId: number | null, gameId: string, heldCode?: string): Promise<VisibleGame> {
    const found = await requireGame(this.deps.database, parseGameId(gameId));
    const holdsCode = heldCode !== undefined && heldCode === found.game.fixture?.tournamentCode;
    if (!holdsCode && !(await this.includes(found.game, viewerId))) throw new Refusal('NO_SUCH_GAME');
    return { ...found, holdsCode };
  }

  /** Whoever gives a tournament's code is in the audience of its games. */
  async requireRequested(caller: Caller, { gameId, code }: GameRequest): Promise<VisibleGame> {
    const heldCode = code ? await this.tournaments?.requireCode(caller, code) : undefined;
    return this.requireGame(viewerIdOf(caller), gameId, heldCode);
  }

  /** The code of a game's tournament, for a viewer who may learn it. */
  codeOf(
    { fixtureCode: code, holdsCode }: GameView,
    viewerId: number | null,
  ): Promise<string | null> | string | null {
    if (code === null || holdsCode) return code;
    return this.tournaments?.admits(code, viewerId).then((admitted) => (admitted ? code : null)) ?? null;
  }

  private async includes(game: GameState, viewerId: number | null): Promise<boolean> {
    if (game.audience === 'EVERYONE' || usersOf(game).some((id) => id === viewerId)) return true;
    return Boolean(game.fixture && (await this.tournaments?.admits(game.fixture.tournamentCode, viewerId)));
  }
}

export function viewerIdOf({ identity }: Caller): number | null {
  return identity?.userId ?? null;
}
