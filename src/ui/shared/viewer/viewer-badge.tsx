'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { Name } from '../players/name';
import { useViewer } from './viewer-provider';

export function ViewerBadge(): ReactNode {
  const viewer = useViewer();
  if (!viewer) return null;
  return (
    <Link
      href="/account"
      prefetch={false}
      className="max-w-32 truncate rounded-full border-2 border-line bg-surface px-3 py-1 font-bold hover:bg-sunken lg:max-w-48"
    >
      <span className="sr-only">Signed in as </span>
      <Name>{viewer.user.name}</Name>
    </Link>
  );
}
