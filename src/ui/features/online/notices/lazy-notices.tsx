'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const Notices = dynamic(() => import('./notices').then((module) => module.Notices), { ssr: false });

/** Only a signed-in user can be challenged, so nobody else downloads the code for it. */
export function LazyNotices(): ReactNode {
  const viewer = useViewer();
  return viewer && <Notices key={viewer.user.id} />;
}
