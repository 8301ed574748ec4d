import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { housePlayerCalled } from '@/lib/house/roster';
import type { NamedEntrantFragment } from '@/ui/shared/api/generated/graphql';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name } from '@/ui/shared/players/name';

/** Longer names are set smaller and may wrap, so that they are shown whole. */
const LONG_NAME = 13;

interface EntrantNameProps {
  entrant: NamedEntrantFragment;
  className?: string;
}

export function EntrantName({ entrant: { name, user }, className }: EntrantNameProps): ReactNode {
  const house = housePlayerCalled(user.name);
  return (
    <span
      className={clsx(
        'inline-flex max-w-full min-w-0 items-center gap-[0.3em] font-sans font-extrabold',
        className,
      )}
    >
      {house && <HouseFace player={house} className="size-[1.2em]" />}
      <Name
        className={clsx(
          name.length > LONG_NAME ? 'line-clamp-3 py-[0.08em] text-[0.8em]/none wrap-anywhere' : 'truncate',
          user.deleted && 'font-normal italic',
        )}
      >
        {name}
      </Name>
    </span>
  );
}
