import type { ReactNode } from 'react';
import { Home } from '@/ui/home/home';

export default function HomePage(): ReactNode {
  return <Home />;
}
