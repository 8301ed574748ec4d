import clsx from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LinkProgress } from '@/ui/shared/kit/progress';
import { Name } from '@/ui/shared/players/name';
import { botPath } from './paths';

export function BotLink({ name, className }: { name: string; className?: string }): ReactNode {
  return (
    <Link
      href={botPath(name)}
      prefetch={false}
      className={clsx(
        'font-extrabold wrap-anywhere underline decoration-current/35 decoration-2 underline-offset-3 hover:decoration-current',
        className,
      )}
    >
      <Name>{name}</Name>
      <LinkProgress />
    </Link>
  );
}
