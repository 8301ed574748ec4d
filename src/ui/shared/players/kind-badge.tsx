import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { housePlayerCalled } from '@/lib/house/roster';
import { Badge } from '../kit/badge';

/** Says that a program plays this name, if one does. */
export function KindBadge({ user }: { user: { name: string; isBot: boolean } }): ReactNode {
  const t = useTranslations();
  return user.isBot && <Badge>{t(housePlayerCalled(user.name) ? 'shared.house' : 'shared.bot')}</Badge>;
}
