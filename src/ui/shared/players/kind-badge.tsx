import type { ReactNode } from 'react';
import { useT } from '#words';
import { housePlayerCalled } from '@/lib/house/roster';
import { Badge } from '../kit/badge';

/** Says that a program plays this name, if one does. */
export function KindBadge({ user }: { user: { name: string; isBot: boolean } }): ReactNode {
  const t = useT();
  return user.isBot && <Badge>{t(housePlayerCalled(user.name) ? 'House' : 'Bot')}</Badge>;
}
