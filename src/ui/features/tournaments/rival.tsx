import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { housePlayerCalled } from '@/lib/house/roster';
import type { RivalFragment } from '@/ui/shared/api/generated/graphql';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name } from '@/ui/shared/players/name';
import { nameOf } from './words';

/** An entrant's name on one line. Its box must be allowed to shrink. */
export function Rival({ user, className }: { user: RivalFragment; className?: string }): ReactNode {
  const t = useT();
  const house = housePlayerCalled(user.name);
  return (
    <span
      className={clsx(
        'inline-flex max-w-full min-w-0 items-center gap-[0.3em] font-sans font-extrabold',
        className,
      )}
    >
      {house && <HouseFace player={house} className="size-[1.2em]" />}
      <Name className={clsx('truncate', user.deleted && 'font-normal italic')}>{nameOf(t, user)}</Name>
    </span>
  );
}
