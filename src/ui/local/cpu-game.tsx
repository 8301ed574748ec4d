'use client';

import type { ReactNode } from 'react';
import { randomWeapon } from '@/lib/weapons';
import { LocalGame } from './local-game';
import type { CpuPlayer } from './use-local-set';

const RANDOM_CPU: CpuPlayer = { choose: () => randomWeapon(Math.random), observe: () => undefined };

export function CpuGame(): ReactNode {
  return <LocalGame rival="random" cpu={RANDOM_CPU} />;
}
