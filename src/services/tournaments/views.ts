import { clamp, keyBy, pick, uniq } from 'es-toolkit';
import { z } from 'zod';
import { batched, shared } from '@/db/core/batched';
import { findGames } from '@/db/games/read';
import { findMatches, type MatchKey, type MatchSlice } from '@/db/tournaments/read';
import { findUsers } from '@/db/users/users';
import { type GameWithPlayers, hasEnded } from '@/lib/game/state';
import { type GameView, viewFor } from '@/lib/game/view';
import { type Profile, REMOVED_ENTRANT } from '@/lib/profile';
import { MINUTE, msBetween } from '@/lib/time';
import { timeLeft } from '@/lib/tournament/clock';
import { isTakingEntries } from '@/lib/tournament/entry';
import { FORMATS } from '@/lib/tournament/formats';
import type { TableRow } from '@/lib/tournament/formats/format';
import { ENTRANTS } from '@/lib/tournament/limits';
import { awaitedCount } from '@/lib/tournament/pauses';
import { championOf } from '@/lib/tournament/standings';
import {
  entrantOf,
  isUnderWay,
  type Match,
  nextCodeOf,
  type PauseCause,
  playersOf,
  type Score,
  seatOf,
  type TournamentState,
} from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { Audiences } from '../games/audiences';
import { type Page, pageOf, pageOfArray, type PageRequest } from '../paging';
import type { RankedTournament } from './cache';
import type { Cheers } from './cheers';

export interface EntrantView extends Score, Pick<TableRow, 'rank' | 'out' | 'fans' | 'resting'> {
  left: boolean;
  late: boolean;
  removed: boolean;
  loadUser(): Promise<Profile>;
  loadName(): Promise<string>;
  loadChampion(): Promise<Profile> | null;
  loadChampionName(): Promise<string> | null;
}

export interface MatchView extends Pick<Match, 'stage' | 'slot' | 'outcome' | 'forfeits'> {
  id: string;
  winnerSeat: number | null;
  cheers: number[];
  loadPlayers(): Promise<Profile[]>;
  loadPlayerNames(): Promise<string[]>;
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
  'listed',
  'clubId',
  'minutes',
  'startsAt',
  'createdAt',
] as const;

export interface TournamentView extends Pick<TournamentState, (typeof SHOWN)[number]> {
  nextCode: string | null;
  entrantCount: number;
  latecomerCount: number;
  maxEntrants: number;
  canEnter: boolean;
  stage: number | null;
  stages: number | null;
  startsInMs: number | null;
  remainingMs: number | null;
  paused: boolean;
  pausedBy: PauseCause | null;
  awaitedCount: number | null;
  amHost: boolean;
  amRemoved: boolean;
  me: EntrantView | null;
  myMatch: MatchView | null;
  topMatch: MatchView | null;
  podium: EntrantView[];
  countGamesInPlay(): number;
  loadHost(): Promise<Profile>;
  loadHostName(): Promise<string>;
  loadWinnerName(): Promise<string> | null;
  loadWinner(): Promise<Profile> | null;
  loadMyGame(): Promise<GameView | null>;
  pageOfStandings(request: PageRequest): Promise<Page<EntrantView>>;
  pageOfMatches(stage: number | null, request: PageRequest): Promise<Page<MatchView>>;
}

/** A knockout has two in third place. */
export const PODIUM_SIZE = 4;
const MAX_INT = 2 ** 31 - 1;

/** An entrant's latest match; for a fan, that of whoever they cheer for. */
export function followedMatch({ byUser }: RankedTournament, { cheersFor, userId }: TableRow): Match | null {
  return byUser.get(cheersFor ?? userId)?.match ?? null;
}

/** Shows tournaments without their seed. What needs a read is read only if asked for, and once for a whole room. */
export class Views {
  private readonly readUser = batched(async (ids: readonly number[]) =>
    ids.map(await findUsers(this.deps.database, uniq(ids))),
  );

  private readonly readGame = batched(async (ids: readonly string[]) => {
    const found = keyBy(await findGames(this.deps.database, uniq(ids)), ({ game }) => game.id);
    return ids.map((id) => found[id] as GameWithPlayers);
  });

  private readonly readMatches = shared((slice: MatchSlice) => findMatches(this.deps.database, slice));

  constructor(
    private readonly deps: Dependencies,
    private readonly cheers: Cheers,
    private readonly audiences: Audiences,
  ) {}

  of(ranked: RankedTournament, viewerId: number | null): TournamentView {
    const { state, table, byUser } = ranked;
    const { status, format, startsAt } = state;
    const now = this.deps.clock();
    const mine = viewerId === null ? undefined : byUser.get(viewerId);
    const myStatus = (mine ?? entrantOf(state, viewerId))?.status;
    const pause = status === 'RUNNING' ? state.pause : null;
    const viewOf = (match?: Match | null): MatchView | null =>
      match ? this.match(ranked, match, viewerId) : null;
    const leaders = status === 'FINISHED' ? table.slice(0, PODIUM_SIZE) : [];
    return {
      ...pick(state, SHOWN),
      nextCode: nextCodeOf(state),
      entrantCount: table.length,
      latecomerCount: byUser.size - table.length,
      maxEntrants: ENTRANTS[format].max,
      canEnter: isTakingEntries(state) && table.length < ENTRANTS[format].max,
      stage: state.stage > 0 ? state.stage : null,
      stages: table.length > 1 ? FORMATS[format].stageCount(table.length) : null,
      startsInMs: status === 'OPEN' && startsAt ? clamp(msBetween(now, startsAt), 0, MAX_INT) : null,
      remainingMs: remainingMs(state, now),
      paused: pause !== null,
      pausedBy: pause && pause.cause,
      awaitedCount: awaitedCount(state),
      amHost: state.hostId === viewerId,
      amRemoved: myStatus === 'REMOVED' || myStatus === 'BARRED',
      me: mine ? this.entrant(ranked, mine) : null,
      myMatch: viewOf(mine && followedMatch(ranked, mine)),
      topMatch: viewOf(table.find(({ match }) => match && status === 'RUNNING' && isUnderWay(match))?.match),
      podium: leaders
        .filter(({ rank }) => rank !== null && rank <= 3)
        .map((row) => this.entrant(ranked, row)),
      countGamesInPlay: () => (status === 'RUNNING' ? state.matches.filter(isUnderWay).length : 0),
      loadHost: () => this.readUser(state.hostId),
      loadHostName: () => this.hostName(ranked),
      loadWinnerName: () => this.optionalName(ranked, championOf(state, ranked)),
      loadWinner: () => this.optionalUser(ranked, championOf(state, ranked)),
      loadMyGame: async () => {
        const game =
          mine?.match && isUnderWay(mine.match) ? await this.game(mine.match.gameId, viewerId) : null;
        return game && !hasEnded(game) ? game : null;
      },
      pageOfStandings: (request) =>
        pageOfArray(request, 'standings', table, (row) => this.entrant(ranked, row)),
      pageOfMatches: (stage, request) => this.pageOfMatches(ranked, stage, request, viewerId),
    };
  }

  match(ranked: RankedTournament, match: Match, viewerId: number | null): MatchView {
    const { stage, slot, outcome, forfeits, gameId, winnerId } = match;
    const { code } = ranked.state;
    const loadGame = (): Promise<GameView> | null => (gameId ? this.game(gameId, viewerId) : null);
    return {
      id: `${code}-${stage}-${slot}`,
      stage,
      slot,
      outcome,
      forfeits,
      winnerSeat: seatOf(match, winnerId),
      cheers: this.cheers.in(code, match),
      loadPlayers: () => Promise.all(playersOf(match).map((id) => this.user(ranked, id))),
      loadPlayerNames: () => Promise.all(playersOf(match).map((id) => this.name(ranked, id))),
      loadWinner: () => this.optionalUser(ranked, winnerId),
      loadGame,
      async loadScores() {
        if (!isUnderWay(match)) return match.scores;
        const game = await loadGame();
        return game && game.status !== 'WAITING' ? game.players.map(({ score }) => score) : null;
      },
    };
  }

  /** Storage may be ahead of this version of the tournament, whose own matches therefore come first. */
  private pageOfMatches(
    ranked: RankedTournament,
    onlyStage: number | null,
    request: PageRequest,
    viewerId: number | null,
  ): Promise<Page<MatchView>> {
    const { code, matches } = ranked.state;
    const keyOf = ({ stage, slot }: Pick<Match, 'stage' | 'slot'>): MatchKey => [stage, slot];
    const upTo = keyOf(matches.at(-1) ?? { stage: 0, slot: 0 });
    const own = ({ stage, slot }: Match): Match | undefined =>
      matches.find((one) => one.slot === slot && one.stage === stage);
    return pageOf<Match, MatchKey, MatchView>(request, {
      name: 'matches',
      key: z.tuple([z.int32(), z.int32()]),
      start: [0, 0],
      end: [MAX_INT, 0],
      fetch: (slice) => this.readMatches({ ...slice, code, onlyStage, upTo }),
      keyOf,
      present: (match) => this.match(ranked, own(match) ?? match, viewerId),
    });
  }

  private entrant(ranked: RankedTournament, row: TableRow): EntrantView {
    return {
      ...row.score,
      ...pick(row, ['rank', 'out', 'fans', 'resting']),
      left: row.status === 'LEFT' || row.status === 'REMOVED',
      late: row.status === 'LATE',
      removed: row.status === 'REMOVED',
      loadUser: () => this.user(ranked, row.userId),
      loadName: () => this.name(ranked, row.userId),
      loadChampion: () => this.optionalUser(ranked, row.cheersFor),
      loadChampionName: () => this.optionalName(ranked, row.cheersFor),
    };
  }

  private async user({ byUser }: RankedTournament, id: number): Promise<Profile> {
    return byUser.get(id)?.status === 'REMOVED' ? REMOVED_ENTRANT : this.readUser(id);
  }

  private optionalUser(ranked: RankedTournament, id: number | null): Promise<Profile> | null {
    return id === null ? null : this.user(ranked, id);
  }

  private async name(ranked: RankedTournament, id: number): Promise<string> {
    const row = ranked.byUser.get(id);
    return (row?.status !== 'REMOVED' && row?.name) || (await this.user(ranked, id)).name;
  }

  private optionalName(ranked: RankedTournament, id: number | null): Promise<string> | null {
    return id === null ? null : this.name(ranked, id);
  }

  private async hostName(ranked: RankedTournament): Promise<string> {
    const { clubId, hostId } = ranked.state;
    const member = clubId ? await this.audiences.memberOf(clubId, hostId) : null;
    return member?.name ?? this.name(ranked, hostId);
  }

  private async game(id: string, viewerId: number | null): Promise<GameView> {
    return viewFor(await this.readGame(id), viewerId, this.deps.clock(), true);
  }
}

function remainingMs(state: TournamentState, now: Date): number | null {
  if (state.status === 'RUNNING') return timeLeft(state, now);
  return state.minutes && (state.status === 'OPEN' ? state.minutes * MINUTE : 0);
}
