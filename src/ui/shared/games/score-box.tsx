import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

interface Scored {
  players: { score: number; user: { id: string } }[];
  winner: { id: string } | null;
}

/** Both scores, with the winner's in their colour. It is sized by the text around it. */
export function ScoreBox({
  game: { players, winner },
  secret,
}: {
  game: Scored;
  secret?: boolean;
}): ReactNode {
  const t = useTranslations();
  if (secret) return <span className="w-[3.6em] text-center font-display text-muted">{t('shared.vs')}</span>;
  return (
    <span className="flex min-w-[3.6em] overflow-clip rounded-[0.45em] border-[0.12em] border-line bg-sunken text-center font-display">
      {players.map(({ user, score }, seat) => (
        <span
          key={seat}
          className={clsx(
            'grow px-[0.3em]',
            user.id === winner?.id && ['text-ink', seat === 0 ? 'bg-red' : 'bg-blue'],
            seat === 1 && 'border-l-[0.12em] border-line',
          )}
        >
          {seat === 1 && <span className="sr-only">–</span>}
          {score}
        </span>
      ))}
    </span>
  );
}
