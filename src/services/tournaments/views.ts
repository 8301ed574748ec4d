import { keyBy, omit, pick, uniq } from 'es-toolkit';
import { batched } from '@/db/core/batched';
import { findGames } from '@/db/games/read';
import { findUsers } from '@/db/users/users';
import { type GameWithPlayers, hasEnded } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import { type Profile, REMOVED_ENTRANT } from '@/lib/profile';
import { ENTRANTS } from '@/lib/tournament/limits';
import { stageCount } from '@/lib/tournament/pairings';
import type { Standing } from '@/lib/tournament/standings';
import { entrantOf, type Match, playersOf, type TournamentState } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import { type Page, pageOfArray, type PageRequest } from '../paging';
import type { Cheers } from './cheers';
import type { Snapshot } from './snapshots';

export interface EntrantView extends Omit<
  Standing,
  'userId' | 'cheersFor' | 'match' | 'status' | 'position'
> {
  left: boolean;
  loadUser(): Promise<Profile>;
  loadChampion(): Promise<Profile> | null;
}

export interface MatchView extends Pick<Match, 'stage' | 'slot' | 'outcome'> {
  winnerSeat: number | null;
  cheers: number[];
  loadPlayers(): Promise<Profile[]>;
  loadWinner(): Promise<Profile> | null;
  loadGame(): Promise<GameView> | null;
  loadScores(): Promise<readonly number[] | null>;
}

const SHOWN = [
  'code',
  'version',
  'name',
  'format',
  'status',
  'scoreLimit',
  'totalRounds',
  'roundSeconds',
  'showUpSeconds',
  'friendly',
  'nextCode',
  'createdAt',
] as const;

export interface TournamentView extends Pick<TournamentState, (typeof SHOWN)[number]> {
  entrantCount: number;
  maxEntrants: number;
  stage: number | null;
  stages: number | null;
  amHost: boolean;
  amRemoved: boolean;
  me: EntrantView | null;
  myMatch: MatchView | null;
  loadHost(): Promise<Profile>;
  loadWinner(): Promise<Profile> | null;
  loadMyGame(): Promise<GameView | null>;
  pageOfStandings(request: PageRequest): Promise<Page<EntrantView>>;
  pageOfMatches(stage: number | null, request: PageRequest): Promise<Page<MatchView>>;
}

/** Shows tournaments without their seed. Users and games are read only if asked for, and once for a whole room. */
export class Views {
  private readonly readUser = batched(async (ids: readonly number[]) =>
    ids.map(await findUsers(this.deps.database, uniq(ids))),
  );

  private readonly readGame = batched(async (ids: readonly string[]) => {
    const found = keyBy(await findGames(this.deps.database, uniq(ids)), ({ game }) => game.id);
    return ids.map((id) => found[id] as GameWithPlayers);
  });

  constructor(
    private readonly deps: Dependencies,
    private readonly cheers: Cheers,
  ) {}

  of(snapshot: Snapshot, viewerId: number | null): TournamentView {
    const { state, standings } = snapshot;
    const mine = standings.get(viewerId ?? 0);
    const followed = (standings.get(mine?.cheersFor ?? 0) ?? mine)?.match;
    const myStatus = entrantOf(state, viewerId)?.status;
    const [leader] = standings.keys();
    return {
      ...pick(state, SHOWN),

      entrantCount: standings.size,
      maxEntrants: ENTRANTS[state.format].max,
      stage: state.stage > 0 ? state.stage : null,
      stages: standings.size > 1 ? stageCount(state.format, standings.size) : null,
      amHost: state.hostId === viewerId,
      amRemoved: myStatus === 'REMOVED' || myStatus === 'BARRED',
      me: mine ? this.entrant(snapshot, mine) : null,
      myMatch: followed ? this.match(snapshot, followed, viewerId) : null,
      loadHost: () => this.readUser(state.hostId),
      loadWinner: () => this.optionalUser(snapshot, state.status === 'FINISHED' ? leader : null),
      loadMyGame: async () => {
        const { gameId, outcome } = mine?.match ?? {};
        const game = gameId && !outcome ? await this.game(snapshot, gameId, viewerId) : null;
        return game && !hasEnded(game) ? game : null;
      },
      pageOfStandings: (request) =>
        pageOfArray(request, 'standings', [...standings.values()], (standing) =>
          this.entrant(snapshot, standing),
        ),
      pageOfMatches: (stage, request) => {
        const matches = state.matches.filter((match) => stage === null || match.stage === stage);
        return pageOfArray(request, 'matches', matches, (match) => this.match(snapshot, match, viewerId));
      },
    };
  }

  match(snapshot: Snapshot, match: Match, viewerId: number | null): MatchView {
    const { stage, slot, outcome, gameId, winnerId } = match;
    const players = playersOf(match);
    const loadGame = (): Promise<GameView> | null => (gameId ? this.game(snapshot, gameId, viewerId) : null);
    return {
      stage,
      slot,
      outcome,
      winnerSeat: winnerId === null ? null : players.indexOf(winnerId),
      cheers: this.cheers.in(snapshot.state.code, match),
      loadPlayers: () => Promise.all(players.map((id) => this.user(snapshot, id))),
      loadWinner: () => this.optionalUser(snapshot, winnerId),
      loadGame,
      async loadScores() {
        if (outcome) return match.scores;
        const game = await loadGame();
        return game && game.status !== 'WAITING' ? game.players.map(({ score }) => score) : null;
      },
    };
  }

  private entrant(snapshot: Snapshot, standing: Standing): EntrantView {
    return {
      ...omit(standing, ['userId', 'cheersFor', 'match', 'status', 'position']),
      left: standing.status !== 'ENTERED',
      loadUser: () => this.user(snapshot, standing.userId),
      loadChampion: () => this.optionalUser(snapshot, standing.cheersFor),
    };
  }

  private async user(snapshot: Snapshot, id: number): Promise<Profile> {
    return shown(snapshot, await this.readUser(id));
  }

  private optionalUser(snapshot: Snapshot, id: number | null | undefined): Promise<Profile> | null {
    return id == null ? null : this.user(snapshot, id);
  }

  private async game(snapshot: Snapshot, id: string, viewerId: number | null): Promise<GameView> {
    const { game, host, guest } = await this.readGame(id);
    const masked = { game, host: shown(snapshot, host), guest: guest && shown(snapshot, guest) };
    return viewFor(masked, viewerId, this.deps.clock());
  }
}

function shown({ standings }: Snapshot, user: Profile): Profile {
  return standings.get(user.id)?.status === 'REMOVED' ? REMOVED_ENTRANT : user;
}
