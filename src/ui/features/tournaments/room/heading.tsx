import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { clubPath } from '@/ui/shared/games/game-path';
import { liveTerms } from '@/ui/shared/games/terms';
import { Link } from '@/ui/shared/kit/link';
import { Name } from '@/ui/shared/players/name';
import { StartTime } from '../countdown';
import type { RoomProps } from '../formats/view';
import { StatusBadge } from '../status-badge';

interface HeadingProps extends RoomProps {
  /** Stands in for the status. */
  badge?: ReactNode;
  /** A single line, so that the weapons stay in view on a phone. */
  compact?: boolean;
}

export function Heading({ room, badge, compact }: HeadingProps): ReactNode {
  const t = useTranslations();
  const { format, minutes, friendly } = room;
  const rules = [
    t(`tournaments.formats.${format}`),
    minutes && t('tournaments.room.minuteCount', { minutes }),
    liveTerms(t, room),
    friendly && t('tournaments.room.friendly'),
  ];
  return (
    <div className={clsx(compact && '-mb-3 squat:sr-only')}>
      <div className="flex items-center justify-between gap-3">
        <h1
          className={clsx(
            'min-w-0 font-extrabold',
            compact ? 'truncate text-lg' : 'pt-2 text-3xl wrap-anywhere sm:text-5xl',
          )}
        >
          <Name>{room.name}</Name>
        </h1>
        {badge || <StatusBadge status={room.status} />}
      </div>
      {!compact && <p className="mt-1 text-muted">{rules.filter(Boolean).join(' · ')}</p>}
      {!compact && room.club && (
        <Link href={clubPath(room.club.id)} className="link">
          {t('shared.backToClub')}
        </Link>
      )}
      {room.status === 'OPEN' && room.startsAt && (
        <p className="mt-3 rounded-xl border-3 border-ink bg-gold p-2 text-center font-display text-2xl text-ink">
          <StartTime room={room} />
        </p>
      )}
    </div>
  );
}
