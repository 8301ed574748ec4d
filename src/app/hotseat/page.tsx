import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/ui/kit/page';
import { LocalGame } from '@/ui/local/local-game';

export const metadata: Metadata = { title: 'Play a friend' };

export default function HotseatPage(): ReactNode {
  return (
    <Page title="Play a friend" hideTitle>
      <LocalGame rival="friend" />
    </Page>
  );
}
