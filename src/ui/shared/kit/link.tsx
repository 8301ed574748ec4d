import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Prefetches only when asked to, as a page would otherwise download the code of every page that it links to. */
export function Link(link: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...link} />;
}
