import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PauseTournamentDocument, StartTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import type { RoomProps } from './formats/view';

export function StartButton({ room: { code, entrantCount } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <ActionButton mutation={StartTournamentDocument} variables={{ code }} variant="primary" size="large">
      {t('tournaments.startWith', { count: entrantCount })}
    </ActionButton>
  );
}

export function ScreenLink({ room: { code } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <LinkButton href={`${tournamentPath(code)}/screen`} target="_blank">
      {t('tournaments.openScreen')}
    </LinkButton>
  );
}

export function PauseButton({ room: { code, paused } }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <ActionButton
      mutation={PauseTournamentDocument}
      variables={{ code, paused: !paused }}
      variant={paused ? 'primary' : 'secondary'}
      icon={paused ? 'play' : 'pause'}
      className="shrink-0"
    >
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
