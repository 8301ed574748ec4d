import { findVersions } from '@/db/games/read';
import { awaitedGames, type Match, type TournamentState } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { PolledFeed } from '../live/polled-feed';
import type { Caller } from '../users/caller';
import type { Cheers } from './cheers';
import type { TournamentLookup } from './lookup';
import type { Snapshot, Snapshots } from './snapshots';
import type { MatchView, TournamentView } from './views';

type ByCode = Map<string, Snapshot>;

interface StageKey {
  code: string;
  slot: number | null;
}

interface Stages {
  tournaments: ByCode;
  gameVersions: Map<string, number>;
}

/** A larger tournament is sent that much less often, so that its traffic does not grow with the square. */
const ENTRANTS_A_POLL = 64;

/** Subscriptions to tournaments. */
export class TournamentFeeds {
  readonly stages = new PolledFeed<Stages, StageKey>(
    (keys) => this.readStages(keys),
    ({ tournaments, gameVersions }, { code, slot }) =>
      underWay(at(tournaments, code).state, slot)
        .map((match) => [
          match.stage,
          match.outcome,
          gameVersions.get(match.gameId ?? ''),
          this.cheers.in(code, match),
        ])
        .join(),
  );

  private readonly tournaments = new PolledFeed<ByCode, string>(
    (codes) => this.snapshots.findAll(codes),
    (tournaments, code) => String(at(tournaments, code).state.version),
  );

  private polls = 0;

  constructor(
    private readonly deps: Dependencies,
    private readonly snapshots: Snapshots,
    private readonly lookup: TournamentLookup,
    private readonly cheers: Cheers,
  ) {
    deps.events.on('tournamentTurned', (code) => this.tournaments.hurry([code]));
  }

  async watch(caller: Caller, typedCode: string): Promise<Feed<TournamentView>> {
    const { code } = (await this.lookup.require(caller, typedCode)).state;
    return this.tournaments.subscribe(code, (tournaments) =>
      this.lookup.views.of(at(tournaments, code), caller.identity?.userId ?? null),
    );
  }

  async watchStage(caller: Caller, typedCode: string, slot: number | null): Promise<Feed<MatchView[]>> {
    const { code } = (await this.lookup.require(caller, typedCode)).state;
    return this.stages.subscribe({ code, slot }, ({ tournaments }) => {
      const snapshot = at(tournaments, code);
      return underWay(snapshot.state, slot).map((match) =>
        this.lookup.views.match(snapshot, match, caller.identity?.userId ?? null),
      );
    });
  }

  poll(): Promise<void> {
    this.polls += 1;
    const pollsApart = (code: string): number =>
      Math.ceil(this.snapshots.entrantCount(code) / ENTRANTS_A_POLL) || 1;
    return this.tournaments.poll((code) => this.polls % pollsApart(code) === 0);
  }

  private async readStages(keys: StageKey[]): Promise<Stages> {
    const tournaments = await this.snapshots.findAll(keys.map(({ code }) => code));
    const ids = [...tournaments.values()].flatMap(({ state }) => awaitedGames(state));
    const versions = ids.length > 0 ? await findVersions(this.deps.database, ids, []) : [];
    return { tournaments, gameVersions: new Map(versions.map(({ id, version }) => [id, version])) };
  }
}

/** A tournament is never deleted. */
function at(tournaments: ByCode, code: string): Snapshot {
  return tournaments.get(code) as Snapshot;
}

function underWay({ matches, stage }: TournamentState, slot: number | null): Match[] {
  return matches.filter((match) => match.stage === stage && (slot === null || match.slot === slot));
}
