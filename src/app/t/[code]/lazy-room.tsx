'use client';

import dynamic from 'next/dynamic';

/** Next sends every client component that a route imports, unless it is loaded like this. */
export const LazyRoom = dynamic(() => import('./live-room').then((module) => module.LiveRoom));
