import { useEffect, useState } from 'react';
import type { Match } from '@/lib/bots/match';
import { HOUSE } from '@/lib/house/roster';
import { MatchRunner } from './match-runner';

export interface Test {
  source: string;
  /** In the order of the house. The first with a fault is the last. */
  matches: Match[];
  status: 'running' | 'done' | 'failed';
}

/** The latest test against the house, and a function that starts another. */
export function useTest(): [Test | null, (source: string) => Promise<void>] {
  const [runner] = useState(() => new MatchRunner());
  const [test, setTest] = useState<Test | null>(null);

  useEffect(() => {
    runner.warmUp();
    return () => runner.close();
  }, [runner]);

  async function start(source: string): Promise<void> {
    if (test?.status === 'running') return;
    const matches: Match[] = [];
    const show = (status: Test['status']): void => setTest({ source, matches: [...matches], status });
    try {
      for (const { key } of HOUSE) {
        show('running');
        const match = await runner.play({ source, house: key });
        matches.push(match);
        if (match.faults[0]) break;
      }
      show('done');
    } catch {
      show('failed');
    }
  }

  return [test, start];
}
