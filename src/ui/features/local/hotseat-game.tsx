'use client';

import type { ReactNode } from 'react';
import { LocalPlay } from './local-play';
import { useLocalSet } from './use-local-set';

export function HotseatGame(): ReactNode {
  return <LocalPlay game={useLocalSet('friend')} />;
}
