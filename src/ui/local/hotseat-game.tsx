'use client';

import type { ReactNode } from 'react';
import { Table } from './table';
import { useLocalSet } from './use-local-set';

export function HotseatGame(): ReactNode {
  return <Table game={useLocalSet('friend')} />;
}
