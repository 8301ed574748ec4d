import { LRUCache } from 'lru-cache';
import { Refusal } from '@/lib/refusal';
import { type Match, playersOf } from '@/lib/tournament/state';
import type { Dependencies } from '../dependencies';
import type { Snapshot } from './snapshots';

const MAX_COUNTS_KEPT = 10_000;

function keyOf(code: string, stage: number, userId: number): string {
  return `${code} ${stage} ${userId}`;
}

/** The noise of the crowd. It decides nothing, so each node counts what it hears and none of it is stored. */
export class Cheers {
  private readonly counts = new LRUCache<string, number>({ max: MAX_COUNTS_KEPT });

  constructor(private readonly deps: Dependencies) {
    deps.events.on('cheered', (key) => this.counts.set(key, (this.counts.get(key) ?? 0) + 1));
  }

  async cheer({ state, standings }: Snapshot, userId: number): Promise<void> {
    const fan = standings.get(userId);
    if (!fan?.cheersFor || fan.status === 'REMOVED' || state.status !== 'RUNNING')
      throw new Refusal('NOT_A_FAN');
    await this.deps.rates.spend('cheers', userId);
    this.deps.events.publish({ kind: 'cheered', payload: keyOf(state.code, state.stage, fan.cheersFor) });
  }

  in(code: string, match: Match): number[] {
    return playersOf(match).map((userId) => this.counts.get(keyOf(code, match.stage, userId)) ?? 0);
  }
}
