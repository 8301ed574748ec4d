'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { type Pair, SEATS } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import { Icon } from '../kit/icon';
import { Backdrop } from './backdrop';
import { Caption } from './caption';
import { Celebration } from './celebration';
import { Corner } from './corner';
import { Fighter, Impact } from './fighter';
import { playSound, type Sound } from './sounds';
import { type RingGoal, type RingPhase, type RingSide, shownRound } from './types';

interface RingProps {
  /** Seat 0 is on the left, in red. */
  sides: Pair<RingSide>;
  phase: RingPhase;
  goal: RingGoal;
  /** The round being played. A revealed round brings its own number. */
  roundNumber?: number;
  /** These replace the phase's own two lines of commentary, and are announced like them. */
  headline?: ReactNode;
  detail?: ReactNode;
}

/** Shows, sounds and announces a game. It holds no rules and takes no input, so every way of playing can use it. */
export function Ring({ sides, phase, goal, roundNumber, headline, detail }: RingProps): ReactNode {
  const t = useTranslations();
  useRingSounds(phase, sides);
  const number = shownRound(phase)?.number ?? roundNumber;
  return (
    <section
      aria-label={t('ring.region')}
      data-phase={phase.kind}
      className="@container overflow-clip rounded-3xl border-4 border-ink bg-ink shadow-poster dark:border-line"
    >
      <div className="relative isolate h-[calc(var(--hand)*0.75+8.5rem)] overflow-clip text-ink [--hand:min(48cqw,max(11rem,(100svh-28rem)*1.33),30rem)] in-data-screen:h-[calc(var(--hand)*0.75+6rem)] in-data-screen:[--hand:22rem] max-sm:in-data-compact:h-[calc(var(--hand)*0.75+5.5rem)] max-sm:in-data-compact:[--hand:clamp(7rem,100svh-33rem,48cqw)] squat:h-44 squat:[--hand:9rem] short:h-[calc(var(--hand)*0.75+5.5rem)] short:[--hand:clamp(7.5rem,100svh-27.5rem,48cqw)]">
        <Backdrop />
        <div className="absolute inset-x-0 bottom-10 flex max-sm:in-data-compact:bottom-4 squat:bottom-4 short:bottom-4">
          {SEATS.map((seat) => (
            <Fighter key={seat} seat={seat} phase={phase} />
          ))}
          {phase.kind === 'reveal' && <Impact key={number} round={phase.round} />}
        </div>
        <div className="absolute inset-0 z-2 grid grid-cols-2 gap-18 p-2.5 @2xl:gap-36 @2xl:p-4">
          {SEATS.map((seat) => (
            <Corner key={seat} seat={seat} side={sides[seat]} phase={phase} />
          ))}
        </div>
        <div className="absolute top-2 left-1/2 z-2 flex -translate-x-1/2 flex-col items-center @2xl:top-3">
          <div className="grid size-16 place-items-center rounded-full border-4 border-ink bg-gold font-display text-3xl @2xl:size-24 @2xl:text-5xl">
            <Dial phase={phase} />
          </div>
          <p
            data-testid="goal"
            className="-mt-1.5 rounded-md bg-ink px-2 text-xs/5 font-bold whitespace-nowrap text-cream @2xl:text-base/7"
          >
            {goalText(t, goal, number)}
          </p>
        </div>
        {phase.kind === 'over' && phase.winnerSeat !== null && <Celebration />}
      </div>
      <Caption phase={phase} sides={sides} headline={headline} detail={detail} />
    </section>
  );
}

function Dial({ phase }: { phase: RingPhase }): ReactNode {
  const t = useTranslations();
  if (phase.kind === 'countdown') return <Timer key={phase.deadline} deadline={phase.deadline} />;
  if (phase.kind === 'paused') return <Icon name="pause" />;
  return (
    <span aria-hidden>
      {phase.kind === 'over' && phase.winnerSeat !== null ? t('ring.ko') : t('ring.vs')}
    </span>
  );
}

function goalText(t: Translate, goal: RingGoal, roundNumber?: number): string {
  if ('scoreLimit' in goal) return t('ring.scoreGoal', { scoreLimit: goal.scoreLimit });
  if (roundNumber) return t('ring.roundOfTotal', { round: roundNumber, totalRounds: goal.totalRounds });
  return t('ring.roundCount', { rounds: goal.totalRounds });
}

function secondsUntil(deadline: number): number {
  return Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
}

/** Long countdowns tick aloud only near their end. */
const AUDIBLE_SECONDS = 5;

/** Reads the clock at every tick, so a stalled frame cannot stretch it. Key it by its deadline. */
function Timer({ deadline }: { deadline: number }): ReactNode {
  const t = useTranslations();
  const [seconds, setSeconds] = useState(() => secondsUntil(deadline));

  useEffect(() => {
    const ticker = setInterval(() => setSeconds(secondsUntil(deadline)), 40);
    return () => clearInterval(ticker);
  }, [deadline]);

  useEffect(() => {
    if (seconds > 0 && seconds <= AUDIBLE_SECONDS) playSound('tick');
  }, [seconds]);

  return (
    <span role="timer" aria-label={t('ring.secondsLeft')}>
      <span key={seconds} className="block animate-pop" suppressHydrationWarning>
        {seconds}
      </span>
    </span>
  );
}

function useRingSounds(phase: RingPhase, [first, second]: Pair<RingSide>): void {
  useCue('lock', Boolean(first.lockedIn || first.ownChoice));
  useCue('lock', Boolean(second.lockedIn || second.ownChoice));
  useCue('reveal', phase.kind === 'reveal' && phase.round.number);
  useCue('fanfare', phase.kind === 'over' && phase.winnerSeat !== null);
}

/** Plays each time the cue changes to something other than false. */
function useCue(sound: Sound, cue: boolean | number): void {
  useEffect(() => {
    if (cue !== false) playSound(sound);
  }, [sound, cue]);
}
