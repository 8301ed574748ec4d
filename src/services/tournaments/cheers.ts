import { LRUCache } from 'lru-cache';
import { Refusal } from '@/lib/refusal';
import { type Match, playersOf } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { RankedTournament } from './cache';

const MAX_COUNTS_KEPT = 10_000;

function keyOf(code: string, stage: number, userId: number): string {
  return `${code} ${stage} ${userId}`;
}

/** Cheers decide nothing, so each node counts those that it hears of and none is stored. */
export class Cheers {
  private readonly counts = new LRUCache<string, number>({ max: MAX_COUNTS_KEPT });

  constructor(private readonly deps: Dependencies) {
    deps.events.on('cheered', (key) => this.counts.set(key, (this.counts.get(key) ?? 0) + 1));
  }

  async cheer({ state, byUser }: RankedTournament, userId: number): Promise<void> {
    const fan = byUser.get(userId);
    if (!fan?.cheersFor || fan.status === 'REMOVED' || state.status !== 'RUNNING')
      throw new Refusal('NOT_A_FAN');
    await this.deps.rates.spend('cheers', userId);
    this.deps.events.publish({ kind: 'cheered', payload: keyOf(state.code, state.stage, fan.cheersFor) });
  }

  in(code: string, match: Match): number[] {
    return playersOf(match).map((userId) => this.counts.get(keyOf(code, match.stage, userId)) ?? 0);
  }
}
