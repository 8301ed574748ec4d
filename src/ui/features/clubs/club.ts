import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { causeOf } from '@/ui/shared/api/explain';
import type { ClubOverviewFragment } from '@/ui/shared/api/generated/graphql';

export interface ClubProps {
  club: ClubOverviewFragment;
}

export const PERIODS = ['THIS_WEEK', 'THIS_MONTH', 'ALL_TIME'] as const;
export type Period = (typeof PERIODS)[number];

export function invitationPath(code: string): string {
  return `/join/${code}`;
}

/** Takes the club off the page once the viewer is out of it, or it is deleted. */
export function useLeaveWhenGone(error: unknown): void {
  const router = useRouter();
  const gone = error !== undefined && causeOf(error).code === 'NOT_FOUND';
  useEffect(() => {
    if (gone) router.refresh();
  }, [gone, router]);
}
