import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TournamentStatus } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import type { Tone } from '@/ui/shared/kit/tones';

const TONES: Record<TournamentStatus, Tone> = {
  OPEN: 'blue',
  RUNNING: 'gold',
  FINISHED: 'green',
  CANCELLED: 'plain',
};

export function StatusBadge({ status }: { status: TournamentStatus }): ReactNode {
  const t = useTranslations();
  return <Badge tone={TONES[status]}>{t(`tournaments.statuses.${status}`)}</Badge>;
}
