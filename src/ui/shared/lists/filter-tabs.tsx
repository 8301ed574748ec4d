import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '../kit/link';
import { LinkProgress } from '../kit/progress';
import { segmentClasses, TRACK } from '../kit/segmented';

interface FilterTabsProps {
  label: string;
  tabs: readonly { href: string; label: ReactNode; current: boolean }[];
}

/** Links that look like `Segmented`, each of which asks the server for another list. */
export function FilterTabs({ label, tabs }: FilterTabsProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx(TRACK, 'max-sm:w-full max-sm:gap-0 max-sm:p-0.5')}>
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          aria-current={tab.current && 'page'}
          className={clsx(segmentClasses(tab.current), 'max-sm:px-1.5 max-sm:text-sm')}
        >
          {tab.label}
          <LinkProgress />
        </Link>
      ))}
    </nav>
  );
}
