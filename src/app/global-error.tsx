'use client';

import type { ReactNode } from 'react';
import { Crash } from '@/ui/shared/site/mishap';
import './globals.css';

export default function GlobalError({ retry }: { retry: () => void }): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Something went wrong · Roshambo</title>
        <main className="p-3">
          <Crash retry={retry} />
        </main>
      </body>
    </html>
  );
}
