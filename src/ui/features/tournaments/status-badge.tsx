import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/lib/words/catalogue';
import type { TournamentStatus } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import type { Tone } from '@/ui/shared/kit/tones';

const STATUSES: Record<TournamentStatus, [MessageKey, Tone]> = {
  OPEN: ['tournaments.openToJoin', 'blue'],
  RUNNING: ['tournaments.inPlay', 'gold'],
  FINISHED: ['tournaments.finished', 'green'],
  CANCELLED: ['tournaments.cancelled', 'plain'],
};

export function StatusBadge({ status }: { status: TournamentStatus }): ReactNode {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{useTranslations()(label)}</Badge>;
}
