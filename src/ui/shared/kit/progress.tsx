'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useT } from '#words';

/** Floats over the page that stays in view until the server has rendered the next. A quick answer never shows it. */
export function Progress(): ReactNode {
  const t = useT();
  return createPortal(
    <p
      role="status"
      className="pointer-events-none fixed inset-x-0 top-3 z-50 mx-auto w-fit animate-pop rounded-full border-3 border-ink bg-gold px-5 py-1 font-display text-xl text-ink transition-opacity delay-200 starting:opacity-0"
    >
      {t('Loading…')}
    </p>,
    document.body,
  );
}

/** Goes inside a link. */
export function LinkProgress(): ReactNode {
  return useLinkStatus().pending && <Progress />;
}
