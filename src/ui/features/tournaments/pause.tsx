import type { ReactNode } from 'react';
import { useT } from '#words';
import { PauseTournamentDocument } from '@/ui/shared/api/generated/graphql';
import { Icon } from '@/ui/shared/kit/icon';
import { ActionButton } from './buttons';
import type { RoomProps } from './formats/view';

export function PauseButton({ room: { code, paused } }: RoomProps): ReactNode {
  const t = useT();
  return (
    <ActionButton
      mutation={PauseTournamentDocument}
      variables={{ code, paused: !paused }}
      variant={paused ? 'primary' : 'secondary'}
      className="shrink-0"
    >
      <Icon name={paused ? 'play' : 'pause'} />
      {t(paused ? 'Carry on' : 'Pause')}
    </ActionButton>
  );
}

export function PauseReason({ room: { pausedBy, awaitedCount: count } }: RoomProps): ReactNode {
  const t = useT();
  return pausedBy === 'ABSENCE'
    ? t(
        'Nobody showed up for most matches. Play goes on when {count, plural, one {# more player is} other {# more players are}} back, or the host says so.',
        { count },
      )
    : t('Games under way finish. New ones wait for the host.');
}
