'use client';

import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const Notices = dynamic(() => import('./notices').then((module) => module.Notices), { ssr: false });

/** A whole room sees these pages, so they show no notices. */
const BIG_SCREEN = /^\/[tc]\/[^/]+\/screen/;

/** Only a signed-in user can be challenged, so nobody else downloads the code for it. */
export function LazyNotices(): ReactNode {
  const viewer = useViewer();
  const onBigScreen = BIG_SCREEN.test(usePathname());
  return (
    viewer &&
    !onBigScreen && <Notices key={`${viewer.user.id} ${viewer.user.name}`} name={viewer.user.name} />
  );
}
