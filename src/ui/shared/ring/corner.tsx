import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import type { Seat } from '@/lib/seats';
import { Icon } from '../kit/icon';
import { Spinner } from '../kit/loading';
import { Name } from '../players/name';
import { type RingPhase, type RingSide, shownRound } from './types';

interface CornerProps {
  seat: Seat;
  side: RingSide;
  phase: RingPhase;
}

/** Everything written on one half of the stage: who it is, how they stand, and what they did. */
export function Corner({ seat, side, phase }: CornerProps): ReactNode {
  const t = useTranslations();
  const nameId = useId();
  const { name, face, score, setsWon, status } = side;
  return (
    <div
      role="group"
      aria-labelledby={nameId}
      data-testid={`side-${seat}`}
      className={clsx('flex min-w-0 flex-col gap-1', seat === 0 ? 'items-start' : 'items-end text-right')}
    >
      <div className={clsx('flex max-w-full items-start gap-1 @2xl:gap-3', seat === 1 && 'flex-row-reverse')}>
        <p
          id={nameId}
          // A long name shrinks to fit its corner, and then wraps.
          style={{
            fontSize: `clamp(var(--least), (50cqw - var(--taken) - ${face ? 2.5 : 0}rem) / ${name.length * 0.6}, var(--most))`,
          }}
          className="min-w-0 rounded-lg bg-ink px-1.5 py-1 leading-tight font-extrabold wrap-anywhere text-cream [--least:0.75rem] [--most:1rem] [--taken:3.75rem] @2xl:px-4 @2xl:[--least:1rem] @2xl:[--most:1.5rem] @2xl:[--taken:7.5rem]"
        >
          <Name>{name}</Name>
        </p>
        {face && <div className="-mt-1 -mb-3 size-9 shrink-0 @2xl:-mb-8 @2xl:size-16">{face}</div>}
      </div>
      <div className={clsx('flex items-center gap-2 px-1 @2xl:gap-4', seat === 1 && 'flex-row-reverse')}>
        <p className="lettering text-5xl @2xl:text-7xl squat:text-3xl">
          <span className="sr-only">{t('ring.score')} </span>
          <span key={score} data-testid={`score-${seat}`} className="block animate-pop">
            {score ?? '?'}
          </span>
        </p>
        {setsWon !== undefined && (
          <p className="rounded-md border-2 border-ink bg-cream px-1.5 text-xs/5 font-extrabold whitespace-nowrap @2xl:px-2 @2xl:text-base/7">
            {' '}
            {t.rich('ring.setsWon', {
              wide: (text) => <span className="@max-md:sr-only">{text}</span>,
              setsWon: () => (
                <span data-testid={`sets-${seat}`} className="font-display text-[1.15em]/none font-normal">
                  {setsWon}
                </span>
              ),
            })}
          </p>
        )}
      </div>
      {status && <div className="text-sm font-bold">{status}</div>}
      <div
        data-testid={`sign-${seat}`}
        className={clsx(
          'absolute bottom-2.5 flex w-1/2 justify-center @2xl:bottom-4 squat:bottom-1',
          seat === 0 ? 'left-0' : 'right-0',
        )}
      >
        <Sign seat={seat} side={side} phase={phase} />
      </div>
    </div>
  );
}

function Sign({ seat, side: { lockedIn, ownChoice, sending }, phase }: CornerProps): ReactNode {
  const t = useTranslations();
  const round = shownRound(phase);
  if (round) {
    const weapon = round.weapons[seat];
    if (!weapon)
      return (
        <Sticker key="slow" className="rotate-3 bg-ink text-gold">
          {t('ring.tooSlowCall')}
        </Sticker>
      );
    return (
      <Sticker key="shown" className={round.winnerSeat === seat ? '-rotate-3 bg-gold' : 'bg-cream'}>
        {t(`ring.weapons.${weapon}`)}
      </Sticker>
    );
  }
  if (!lockedIn && !ownChoice) return null;
  if (sending)
    return (
      <Sticker key="locked" className="-rotate-2 bg-cream">
        <Spinner />
        {t('ring.sending')}
      </Sticker>
    );
  return (
    <Sticker key="locked" className="-rotate-2 bg-green">
      {!ownChoice && <Icon name="lock" />}
      {ownChoice
        ? t('ring.youChoseWeapon', { weapon: t(`ring.weaponsInSentence.${ownChoice}`) })
        : t('ring.lockedIn')}
    </Sticker>
  );
}

function Sticker({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <p
      className={clsx(
        'flex animate-pop items-center gap-1.5 rounded-lg border-3 border-ink px-2 font-display whitespace-nowrap @md:text-lg @2xl:px-4 @2xl:text-3xl/11 squat:border-2 squat:text-sm',
        className,
      )}
    >
      {children}
    </p>
  );
}
