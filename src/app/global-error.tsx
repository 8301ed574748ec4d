'use client';

import { type ReactNode, useEffect } from 'react';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';
import type { ErrorProps } from './error';
import './globals.css';

/* eslint-disable no-restricted-syntax -- The catalogue comes with the frame, which has failed. */

/** For when the page's frame itself fails. It is plain because every page carries its script. */
export default function GlobalError({ error, retry }: ErrorProps): ReactNode {
  useEffect(() => void reloadIfUpgraded(error), [error]);
  return (
    <html lang="en">
      <body className="p-8 text-center">
        <title>Something went wrong</title>
        <h1 className="mb-4 font-display text-4xl">Something went wrong</h1>
        <button type="button" className="cursor-pointer text-xl link" onClick={() => retry()}>
          Try again
        </button>
      </body>
    </html>
  );
}
