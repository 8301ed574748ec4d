'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const left = new Set<string>();

/** Back and Forward show a page as it was first rendered. This renders it again. Give each rendering a new id. */
export function FreshOnReturn({ renderingId }: { renderingId: string }): null {
  const router = useRouter();
  useEffect(() => {
    if (left.has(renderingId)) router.refresh();
    return () => void left.add(renderingId);
  }, [renderingId, router]);
  return null;
}
