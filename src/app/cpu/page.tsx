import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Page } from '@/ui/shared/kit/page';
import { CpuGame } from '@/ui/features/local/cpu-game';

export const metadata: Metadata = { title: 'Play the CPU' };

export default function CpuPage(): ReactNode {
  return (
    <Page title="Play the CPU" hideTitle>
      <CpuGame />
    </Page>
  );
}
