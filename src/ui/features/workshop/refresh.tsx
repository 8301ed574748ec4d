'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';
import { usePageVisible } from '@/ui/shared/kit/visibility';

const WAIT_MS = { busy: 1500, idle: 15_000 };

/** Has the server render the page again, often while the league has matches to play. */
export function Refresh({ busy }: { busy: boolean }): null {
  const router = useRouter();
  const visible = usePageVisible();
  const [refreshing, refresh] = useTransition();

  useEffect(() => {
    if (!visible || refreshing) return;
    const timer = setTimeout(() => refresh(() => router.refresh()), busy ? WAIT_MS.busy : WAIT_MS.idle);
    return () => clearTimeout(timer);
  }, [busy, visible, refreshing, router]);
  return null;
}
