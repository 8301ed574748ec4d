'use client';

import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { playOut, puzzleOn } from '@/lib/daily/puzzle';
import { outcomeOf, type Throws } from '@/lib/daily/rules';
import { DAILY_ROUNDS, type Day, throwsOn, withThrow } from '@/lib/daily/tries';
import { leaderOf, type Round, scoresOf, settleRound } from '@/lib/round';
import type { Weapon } from '@/lib/weapons';
import type { Translate } from '@/lib/words/catalogue';
import { useAfter } from '@/ui/shared/kit/hooks';
import { useStored } from '@/ui/shared/kit/stored';
import { useWeaponKeys } from '@/ui/shared/ring/keys';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { Ring } from '@/ui/shared/ring/ring';
import type { RingPhase } from '@/ui/shared/ring/types';
import { WeaponButtons } from '@/ui/shared/ring/weapon-buttons';
import { Board } from './board';
import { MysteryFace } from './mystery-face';
import { Solution } from './solution';
import { storedTries, useToday } from './stores';

/** Time for the last blow to land before the result takes its place. */
const LAST_REVEAL_MS = 1400;

export function DailyGame(): ReactNode {
  const day = useToday({ finishFirst: true });
  return <DayGame key={day} day={day} />;
}

/** There is no clock, as this is a game of thought. Each throw is stored before it is shown. */
function DayGame({ day }: { day: Day | null }): ReactNode {
  const t = useTranslations();
  const tries = useStored(storedTries);
  const puzzle = useMemo(() => (day ? puzzleOn(day) : null), [day]);
  const throws = day && puzzle ? playOut(puzzle, throwsOn(tries, day)) : [];
  const rounds = throws.map((weapons, index) => settleRound(index + 1, weapons));
  const scores = scoresOf(rounds);

  const [threwHere, setThrewHere] = useState(false);
  const finished = rounds.length === DAILY_ROUNDS;
  const over = useAfter(LAST_REVEAL_MS, finished) || (finished && !threwHere);
  const phase = phaseOf(rounds, over);

  function choose(weapon: Weapon): void {
    if (!day || finished) return;
    storedTries.set(withThrow(storedTries.get(), day, weapon));
    setThrewHere(true);
  }
  useWeaponKeys(choose);

  const [headline, detail] = commentaryOn(t, phase, throws.at(-1));

  return (
    <div
      data-compact
      className="grid items-start gap-3 *:min-w-0 sm:gap-6 lg:grid-cols-[1fr_22rem] lg:grid-rows-[auto_1fr] squat:grid-cols-2 squat:gap-3"
    >
      <div className={clsx(!over && 'squat:row-span-2')}>
        <Ring
          phase={phase}
          goal={{ totalRounds: DAILY_ROUNDS }}
          headline={headline}
          detail={detail}
          sides={[
            { name: t('daily.you'), score: scores[0] },
            { name: t('daily.opponent'), score: scores[1], face: <MysteryFace /> },
          ]}
        />
      </div>
      {over && day && puzzle ? (
        <Solution day={day} rule={puzzle.rule} scores={scores} rounds={throws} focus={threwHere} />
      ) : (
        <div className="mx-auto flex w-full max-w-lg items-center gap-2 sm:gap-4">
          <WeaponButtons
            label={t('daily.yourWeapons')}
            seat={0}
            untimed
            disabled={!day || finished}
            onChoose={choose}
          />
          <MuteButton />
        </div>
      )}
      <Board rounds={throws} className={clsx(!over && 'lg:col-2 lg:row-[1/3] lg:max-w-80 lg:grid-cols-5')} />
    </div>
  );
}

function phaseOf(rounds: readonly Round[], over: boolean): RingPhase {
  const round = rounds.at(-1);
  if (!round) return { kind: 'idle' };
  return over ? { kind: 'over', winnerSeat: leaderOf(scoresOf(rounds)), round } : { kind: 'reveal', round };
}

/** A headline left undefined is the ring's usual one. */
function commentaryOn(t: Translate, phase: RingPhase, last?: Throws): [string | undefined, string] {
  if (phase.kind === 'over') return [t(`daily.verdicts.${phase.winnerSeat ?? 'draw'}`), t('daily.done')];
  if (last) return [undefined, t(`daily.points.${outcomeOf(last)}`)];
  return [t('daily.findTheRule'), t('daily.howToPlay', { rounds: DAILY_ROUNDS })];
}
