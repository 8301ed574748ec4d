'use client';

import { useTranslations } from 'next-intl';
import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Says that the next page is loading. It appears after a delay, so a quick page never shows it. */
export function Progress(): ReactNode {
  const t = useTranslations();
  return createPortal(
    <p
      role="status"
      className="pointer-events-none fixed inset-x-0 top-3 z-50 mx-auto w-fit animate-pop rounded-full border-3 border-ink bg-gold px-5 py-1 font-display text-xl text-ink transition-opacity delay-200 starting:opacity-0"
    >
      {t('frame.loading')}
    </p>,
    document.body,
  );
}

/** Goes inside a link. */
export function LinkProgress(): ReactNode {
  return useLinkStatus().pending && <Progress />;
}
