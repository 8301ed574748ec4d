import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { SEATS } from '@/lib/seats';
import type { MatchOutcome } from '@/lib/tournament/state';
import { type Message, msg } from '@/lib/words/message';
import type { PairingFragment, RivalFragment } from '@/ui/shared/api/generated/graphql';
import { Rival } from './rival';

const NOTES: Record<MatchOutcome, Message | null> = {
  PLAYED: null,
  BYE: msg('Bye'),
  WALKOVER: msg('Walkover'),
  LOT: msg('By lot'),
};

/** A match as far as it is known: a later one of a bracket may have one player, or none. */
export interface Tie extends Partial<Omit<PairingFragment, 'players'>> {
  players: (RivalFragment | undefined)[];
}

/** Sized by the text around it. */
export function MatchCard({ match: { players, scores, outcome, winnerSeat } }: { match: Tie }): ReactNode {
  const t = useT();
  const note = outcome && NOTES[outcome];
  return (
    <div className="relative min-w-0 text-ink">
      <div
        className={clsx(
          'divide-y-[0.08em] divide-ink overflow-clip rounded-[0.5em] border-[0.14em] border-ink shadow-[0.15em_0.15em_0_var(--color-ink)]',
          players.some(Boolean) ? 'bg-cream' : 'bg-cream/35',
        )}
      >
        {SEATS.map((seat) => {
          const [user, won] = [players[seat], winnerSeat === seat];
          return (
            <p
              key={seat}
              className={clsx(
                'flex h-[var(--row,1.6em)] items-center justify-between gap-[0.3em] pl-[0.4em]',
                won && 'bg-gold',
              )}
            >
              {user && (
                <Rival
                  user={user}
                  className={clsx(
                    winnerSeat != null && !won && 'font-medium! line-through decoration-ink/50',
                  )}
                />
              )}
              {won && <span className="sr-only">{t('(winner)')}</span>}
              {scores && (
                <span
                  className={clsx(
                    'grid h-full min-w-[1.3em] shrink-0 place-items-center px-[0.2em] font-display',
                    !outcome && (seat === 0 ? 'bg-red' : 'bg-blue'),
                  )}
                >
                  <span key={scores[seat]} className="animate-pop">
                    {scores[seat]}
                  </span>
                </span>
              )}
            </p>
          );
        })}
      </div>
      {note && (
        <p className="absolute right-[0.6em] -bottom-[0.6em] rounded-[0.4em] bg-ink px-[0.5em] text-[0.65em] font-bold text-cream">
          {t(note)}
        </p>
      )}
    </div>
  );
}
