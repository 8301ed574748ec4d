'use client';

import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Turn } from '@/lib/cpu/moves';
import { WEAPONS } from '@/lib/weapons';
import { describeHabit, strongestHabit } from '../../../lib/cpu/habits';
import { formatShare } from '../kit/format';
import { Panel } from '../kit/panel';
import { Hand } from '../ring/hand';

/** With fewer throws than this, finding no habit says little about the player. */
const MIN_THROWS_TO_JUDGE = 40;

/** `turns` are from the player's side. `children` go at the foot. */
export function HabitReport({ turns, children }: { turns: Turn[]; children: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('habits.title')} className="@container">
      {turns.length > 0 && (
        <div className="mb-5 grid items-start gap-x-10 gap-y-5 @2xl:grid-cols-2">
          <Verdict turns={turns} />
          <WeaponShares turns={turns} />
        </div>
      )}
      {children}
    </Panel>
  );
}

function Verdict({ turns }: { turns: Turn[] }): ReactNode {
  const t = useTranslations();
  const habit = useMemo(() => strongestHabit(turns), [turns]);
  if (!habit) {
    const isEarly = turns.length < MIN_THROWS_TO_JUDGE;
    return (
      <div className="rounded-xl bg-sunken p-4">
        <p className="font-display text-2xl">{isEarly ? t('habits.tooEarly') : t('habits.hardToRead')}</p>
        <p>{isEarly ? t('habits.tooEarlyHint') : t('habits.noHabit')}</p>
      </div>
    );
  }
  const { times, occasions, chance } = habit;
  return (
    <div className="grid gap-3">
      <p className="rounded-xl border-3 border-ink bg-gold p-4 font-display text-2xl text-ink">
        {describeHabit(t, habit)}
      </p>
      <BarChart
        caption={t('habits.evidence', { times, occasions })}
        bars={[
          { label: t('habits.you'), share: times / occasions, fill: 'bg-red' },
          { label: t('habits.pureLuck'), share: chance, fill: 'bg-blue' },
        ]}
      />
    </div>
  );
}

function WeaponShares({ turns }: { turns: Turn[] }): ReactNode {
  const t = useTranslations();
  return (
    <BarChart
      caption={t('habits.lastThrows', { count: turns.length })}
      bars={WEAPONS.map((weapon) => ({
        label: t(`ring.weapons.${weapon}`),
        share: turns.filter(({ own }) => WEAPONS[own] === weapon).length / turns.length,
        fill: 'bg-red',
        icon: <Hand weapon={weapon} seat={0} className="w-12 shrink-0" />,
      }))}
    />
  );
}

interface Bar {
  label: string;
  /** From 0 to 1. */
  share: number;
  /** A background colour class. */
  fill: string;
  icon?: ReactNode;
}

/** A table of percentages with a bar drawn in each row, so it is its own text alternative. */
function BarChart({ caption, bars }: { caption: string; bars: Bar[] }): ReactNode {
  const format = useFormatter();
  return (
    <table className="w-full">
      <caption className="pb-1 text-left text-muted">{caption}</caption>
      <tbody>
        {bars.map(({ label, share, fill, icon }) => (
          <tr key={label}>
            <th scope="row" className="py-1.5 pr-3">
              <span className="flex items-center gap-2 whitespace-nowrap">
                {icon}
                {label}
              </span>
            </th>
            <td className="w-full">
              <span className="flex items-center gap-2">
                <span
                  aria-hidden
                  className="h-6 grow overflow-hidden rounded-lg border-3 border-line bg-sunken"
                >
                  <span className={clsx('block h-full', fill)} style={{ width: `${share * 100}%` }} />
                </span>
                <span className="w-12 text-right font-display text-lg whitespace-nowrap">
                  {formatShare(format, share, 1, 0)}
                </span>
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
