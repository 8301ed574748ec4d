import type { ReactNode } from 'react';
import { useT } from '#words';
import { type Message, msg } from '@/lib/words/message';
import type { TournamentStatus } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import type { Tone } from '@/ui/shared/kit/tones';

const STATUSES: Record<TournamentStatus, [Message, Tone]> = {
  OPEN: [msg('Open|to join'), 'blue'],
  RUNNING: [msg('In play'), 'gold'],
  FINISHED: [msg('Finished'), 'green'],
  CANCELLED: [msg('Cancelled'), 'plain'],
};

export function StatusBadge({ status }: { status: TournamentStatus }): ReactNode {
  const [label, tone] = STATUSES[status];
  return <Badge tone={tone}>{useT()(label)}</Badge>;
}
