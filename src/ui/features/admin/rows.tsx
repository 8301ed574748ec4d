import type { ReactNode } from 'react';
import type { AdminOverviewQuery } from '@/ui/shared/api/generated/graphql';

export type Overview = NonNullable<AdminOverviewQuery['admin']>;

export function Rows({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="mt-2 text-muted">{empty}</p>;
  return <ul className="mt-2 divide-y-2 divide-line/15 *:py-2">{children}</ul>;
}
