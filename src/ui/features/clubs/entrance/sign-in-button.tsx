'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { hrefOf } from '@/ui/shared/lists/query';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

/** Leads back to this page. Someone who is signed in under another name needs a code from their other device. */
export function SignInButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <LinkButton href={hrefOf(useViewer() ? '/device' : '/account', { next: usePathname() })}>
      {children}
    </LinkButton>
  );
}
