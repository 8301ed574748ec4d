'use client';

import { type ReactNode, useMemo } from 'react';
import { strongestHabit } from '@/lib/cpu/habits/strongest-habit';
import { turnsIn } from '@/lib/cpu/memory';
import type { Turn } from '@/lib/cpu/moves';
import { WEAPONS } from '@/lib/weapons';
import { Hand } from '@/ui/shared/arena/hand';
import { WEAPON_NAMES } from '@/ui/shared/arena/words';
import { Button } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { useStored } from '@/ui/shared/kit/stored';
import { BarChart } from './bar-chart';
import { forget, memory } from './memory';

/** With fewer throws than this, finding no habit says little about the player. */
const TELLING_THROWS = 40;

export function HabitReport(): ReactNode {
  const remembered = useStored(memory);
  const turns = useMemo(() => turnsIn(remembered), [remembered]);
  return (
    <Panel title="How predictable are you?" className="@container">
      {turns.length > 0 && (
        <div className="mb-5 grid items-start gap-x-10 gap-y-5 @2xl:grid-cols-2">
          <Verdict turns={turns} />
          <Mix turns={turns} />
        </div>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {turns.length > 0
            ? 'Your throws stay in this browser, where the Mind reader learns from them.'
            : 'No throws remembered. Play a set to start afresh.'}
        </p>
        <Button size="small" onClick={forget}>
          Forget my throws
        </Button>
      </div>
    </Panel>
  );
}

function Verdict({ turns }: { turns: Turn[] }): ReactNode {
  const habit = useMemo(() => strongestHabit(turns), [turns]);
  if (!habit) {
    const isEarly = turns.length < TELLING_THROWS;
    return (
      <div className="rounded-xl bg-sunken p-4">
        <p className="font-display text-2xl">{isEarly ? 'Too early to tell.' : 'Hard to read!'}</p>
        <p>
          {isEarly
            ? 'Habits take a few sets to stand out from luck. Keep playing.'
            : 'No simple habit of yours stands out from luck so far.'}
        </p>
      </div>
    );
  }
  const { sentence, times, occasions, chance } = habit;
  return (
    <div className="grid gap-3">
      <p className="rounded-xl border-3 border-ink bg-gold p-4 font-display text-2xl text-ink">{sentence}</p>
      <BarChart
        caption={`You did it ${times} times out of ${occasions}`}
        bars={[
          { label: 'You', share: times / occasions, fill: 'bg-red' },
          { label: 'Pure luck', share: chance, fill: 'bg-blue' },
        ]}
      />
    </div>
  );
}

function Mix({ turns }: { turns: Turn[] }): ReactNode {
  return (
    <BarChart
      caption={turns.length === 1 ? 'Your last throw' : `Your last ${turns.length} throws`}
      bars={WEAPONS.map((weapon) => ({
        label: WEAPON_NAMES[weapon],
        share: turns.filter(({ own }) => WEAPONS[own] === weapon).length / turns.length,
        fill: 'bg-red',
        icon: <Hand weapon={weapon} seat={0} className="w-12 shrink-0" />,
      }))}
    />
  );
}
