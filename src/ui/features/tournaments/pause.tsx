import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PauseTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { Icon } from '@/ui/shared/kit/icon';
import { ActionButton } from './buttons';
import type { RoomProps } from './formats/view';

export function PauseButton({ room: { code, paused } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <ActionButton
      mutation={PauseTournamentDocument}
      variables={{ code, paused: !paused }}
      variant={paused ? 'primary' : 'secondary'}
      className="shrink-0"
    >
      <Icon name={paused ? 'play' : 'pause'} />
      {t(paused ? 'tournaments.carryOn' : 'tournaments.pause')}
    </ActionButton>
  );
}

export function PauseReason({ room: { pausedBy, awaitedCount: count } }: RoomProps): ReactNode {
  const t = useTranslations();
  return pausedBy === 'ABSENCE'
    ? t('tournaments.pausedForAbsence', { count: count ?? '' })
    : t('tournaments.pausedByHost');
}
