'use client';

import { useRouter } from 'next/navigation';
import { createContext, type ReactNode, use, useEffect } from 'react';
import type { ViewerQuery } from '../api/generated/graphql';

export type Viewer = NonNullable<ViewerQuery['viewer']>;

/** Tabs share the cookie, so they tell each other when it changes. */
const CHANNEL = 'roshambo-viewer';

const ViewerContext = createContext<Viewer | null>(null);

export function ViewerProvider({
  viewer,
  children,
}: {
  viewer: Viewer | null;
  children: ReactNode;
}): ReactNode {
  const router = useRouter();
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = () => router.refresh();
    return () => channel.close();
  }, [router]);
  return <ViewerContext value={viewer}>{children}</ViewerContext>;
}

export function useViewer(): Viewer | null {
  return use(ViewerContext);
}

/** Every tab, this one too, renders afresh. */
export function announceViewerChange(): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** Call the result after signing in or out, or changing the account. */
export function useViewerChanged(): () => void {
  return announceViewerChange;
}
