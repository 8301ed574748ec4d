'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const leftRenderings = new Set<string>();

/** Refreshes a page that Back or Forward restored from Next's cache. Give each rendering a new id. */
export function FreshOnReturn({ renderingId }: { renderingId: string }): null {
  const router = useRouter();
  useEffect(() => {
    if (leftRenderings.has(renderingId)) router.refresh();
    return () => void leftRenderings.add(renderingId);
  }, [renderingId, router]);
  return null;
}
