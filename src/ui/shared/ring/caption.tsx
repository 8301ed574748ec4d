import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Round } from '@/lib/round';
import { otherSeat, type Pair, type Seat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import type { Translate } from '@/lib/words/catalogue';
import { Name } from '../players/name';
import type { RingPhase, RingSide } from './types';

interface CaptionProps {
  phase: RingPhase;
  sides: Pair<RingSide>;
  headline?: ReactNode;
  detail?: ReactNode;
}

/** The commentary under the stage, which is also the ring's live region. */
export function Caption({ phase, sides, headline, detail }: CaptionProps): ReactNode {
  const t = useTranslations();
  const [usualHeadline, usualDetail] = wordsFor(t, phase, sides);
  const thrown = (weapon: Weapon | null): string => t(weapon ? `ring.weapons.${weapon}` : 'ring.tooSlow');
  return (
    <div
      role="status"
      aria-label={t('ring.commentary')}
      className="flex min-h-22 flex-col items-center justify-center bg-ink px-3 py-1.5 text-center wrap-anywhere text-cream **:outline-cream @2xl:min-h-24 squat:min-h-16 short:min-h-18 [&_.link]:text-cream"
    >
      <p
        key={phase.kind}
        className={clsx(
          'font-display text-[1.7rem]/8 text-gold @2xl:text-5xl',
          phase.kind === 'countdown' ? 'animate-throb' : 'animate-pop',
        )}
      >
        {headline ?? usualHeadline}
      </p>
      <p className="min-h-5 text-sm font-semibold @2xl:text-lg">{detail ?? usualDetail}</p>
      {phase.kind === 'reveal' && (
        <p className="sr-only">
          {t('ring.announceSides', {
            first: thrown(phase.round.weapons[0]),
            second: thrown(phase.round.weapons[1]),
            score: scoreLine(t, sides, 0),
          })}
        </p>
      )}
    </div>
  );
}

function wordsFor(
  t: Translate,
  phase: RingPhase,
  sides: Pair<RingSide>,
): [headline: ReactNode, detail?: ReactNode] {
  const nameOf = (seat: Seat): ReactNode => (
    <Name className="inline-block max-w-[60cqw] truncate align-bottom font-sans font-extrabold">
      {sides[seat].name}
    </Name>
  );
  switch (phase.kind) {
    case 'idle':
      return [t('ring.readyQuestion')];
    case 'lead-in':
      return [t('ring.getReady')];
    case 'countdown':
      return [t('ring.chooseYourWeapon'), t('ring.beforeTimer')];
    case 'paused':
      return [t('ring.paused')];
    case 'reveal': {
      const { winnerSeat } = phase.round;
      return [
        verdictOf(t, phase.round),
        winnerSeat === null
          ? t('ring.nobodyScores')
          : t.rich('ring.pointToName', { name: () => nameOf(winnerSeat) }),
      ];
    }
    case 'over': {
      const { winnerSeat } = phase;
      if (winnerSeat === null) return [t('ring.noWinner')];
      return [
        t.rich('ring.nameWins', { name: () => nameOf(winnerSeat) }),
        t('ring.finalScore', { score: scoreLine(t, sides, winnerSeat) }),
      ];
    }
  }
}

function scoreLine(t: Translate, sides: Pair<RingSide>, first: Seat): string {
  return t('ring.scoreLine', {
    first: sides[first].score ?? '?',
    second: sides[otherSeat(first)].score ?? '?',
  });
}

/** Why a round went the way it did. */
function verdictOf(t: Translate, { weapons, winnerSeat }: Round): string {
  if (winnerSeat === null) return weapons[0] ? t('ring.draw') : t('ring.nobodyChose');
  const weapon = weapons[winnerSeat];
  return weapon && weapons[otherSeat(winnerSeat)] ? t(`ring.blows.${weapon}`) : t('ring.aFreePoint');
}
