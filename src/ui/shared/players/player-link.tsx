import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { housePlayerCalled } from '@/lib/house/roster';
import { playerPath } from '../games/game-path';
import { Badge } from '../kit/badge';
import { Link } from '../kit/link';
import { LinkProgress } from '../kit/progress';
import { HouseFace } from './house-face';
import { Name } from './name';

interface PlayerLinkProps {
  user: { name: string; isBot: boolean; deleted: boolean };
  /** What their club or tournament calls them. */
  name?: string;
}

/** A player's name wherever it is listed. */
export function PlayerLink({ user, name = user.name }: PlayerLinkProps): ReactNode {
  const t = useTranslations();
  if (user.deleted) return <Name className="font-sans italic">{user.name}</Name>;
  const house = housePlayerCalled(user.name);
  return (
    <span className="font-sans">
      {house && <HouseFace player={house} className="me-1 inline size-[1.5em] align-middle" />}
      <NameLink href={playerPath(user.name)} name={name} />
      {user.isBot && (
        <>
          {' '}
          <span className="rounded-md border border-current px-1 align-[0.1em] text-xs font-bold">
            {house ? t('shared.house') : t('shared.bot')}
          </span>
        </>
      )}
    </span>
  );
}

export function NameLink({
  href,
  name,
  className,
}: {
  href: string;
  name: string;
  className?: string;
}): ReactNode {
  return (
    <Link
      href={href}
      className={clsx(
        'font-bold wrap-anywhere underline decoration-current/35 decoration-2 underline-offset-3 hover:decoration-current',
        className,
      )}
    >
      <Name>{name}</Name>
      <LinkProgress />
    </Link>
  );
}

/** Says that a program plays this name, if one does. */
export function KindBadge({ user }: { user: { name: string; isBot: boolean } }): ReactNode {
  const t = useTranslations();
  return user.isBot && <Badge>{t(housePlayerCalled(user.name) ? 'shared.house' : 'shared.bot')}</Badge>;
}
