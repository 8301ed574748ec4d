'use client';

import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect, useRef, useState, useTransition } from 'react';
import type { ViewerQuery } from '../api/generated/graphql';
import { onViewerChange } from '../api/viewer-changes';

export type Viewer = NonNullable<ViewerQuery['viewer']>;

const ViewerContext = createContext<Viewer | null>(null);

interface ViewerProviderProps {
  viewer: Viewer | null;
  children: ReactNode;
}

export function ViewerProvider({ viewer, children }: ViewerProviderProps): ReactNode {
  const router = useRouter();
  const [changes, setChanges] = useState(0);
  const [refreshing, startRefresh] = useTransition();
  const refreshedFor = useRef(0);
  useEffect(() => onViewerChange(() => setChanges((count) => count + 1)), []);
  // One at a time: a refused socket announces a change at every try, and each new refresh would hold back the last.
  useEffect(() => {
    if (refreshing || refreshedFor.current === changes) return;
    refreshedFor.current = changes;
    startRefresh(() => router.refresh());
  }, [changes, refreshing, router]);
  return <ViewerContext value={viewer}>{children}</ViewerContext>;
}

export function useViewer(): Viewer | null {
  return use(ViewerContext);
}
