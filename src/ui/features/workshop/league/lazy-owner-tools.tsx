'use client';

import dynamic from 'next/dynamic';

/** Only a club's owner needs Apollo on this page. */
export const LazyOwnerTools = dynamic(async () => (await import('./owner-tools')).OwnerTools);
