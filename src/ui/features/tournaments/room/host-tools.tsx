import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { HOUSE } from '@/lib/house/roster';
import { isolate } from '@/lib/isolate';
import { spacedCode } from '@/lib/tournament/code';
import {
  AddHouseEntrantDocument,
  CancelTournamentDocument,
  EndTournamentDocument,
  type NamedEntrantFragment,
  NewestEntrantsFeedDocument,
  RemoveEntrantDocument,
} from '@/ui/shared/api/generated/graphql';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { Confirm } from '@/ui/shared/forms/confirm';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Icon } from '@/ui/shared/kit/icon';
import { Loading } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { HouseFace } from '@/ui/shared/players/house-face';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { PauseButton, ScreenLink, StartButton } from '../controls';
import { EntrantName } from '../entrant-name';
import type { RoomProps } from '../formats/view';

/** What a host needs before the start: the ways in, and Start. */
export function Invitation({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel className="flex flex-col gap-4">
      <p className="text-center">
        <span className="block font-bold">{t('tournaments.code')}</span>
        <span
          data-testid="code"
          translate="no"
          className="font-display text-6xl tracking-wider whitespace-nowrap"
        >
          {spacedCode(room.code)}
        </span>
      </p>
      <ScreenLink room={room} />
      <InviteLink path={tournamentPath(room.code)} label={t('tournaments.room.orSendLink')} />
      <StartButton room={room} />
    </Panel>
  );
}

export function HostTools({ room }: RoomProps): ReactNode {
  const t = useTranslations();
  const { code, status } = room;
  const [removing, setRemoving] = useState(false);
  return (
    <Panel
      title={t(status === 'OPEN' ? 'tournaments.room.players' : 'tournaments.room.forTheHost')}
      className="flex flex-col"
    >
      {status === 'RUNNING' && (
        <div className="mb-4 flex flex-wrap gap-3">
          <PauseButton room={room} />
          <ScreenLink room={room} />
        </div>
      )}
      {(status === 'OPEN' || removing) && <Entrants room={room} />}
      <div className="flex flex-wrap gap-3">
        {status !== 'OPEN' && (
          <Button size="small" aria-expanded={removing} onClick={() => setRemoving(!removing)}>
            {t('tournaments.room.removeSomeone')}
          </Button>
        )}
        {status === 'RUNNING' && Boolean(room.remainingMs) && (
          <Confirm
            opener={{ children: t('tournaments.room.endItNow'), size: 'small' }}
            title={t('tournaments.room.endQuestion')}
            mutation={EndTournamentDocument}
            given={{ code }}
            submit={t('tournaments.room.yesEndIt')}
          >
            <p>{t('tournaments.room.endWarning')}</p>
          </Confirm>
        )}
        {status !== 'FINISHED' && (
          <Confirm
            opener={{ children: t('tournaments.room.cancelTheTournament'), size: 'small' }}
            title={t('tournaments.room.cancelTheTournamentQuestion')}
            mutation={CancelTournamentDocument}
            given={{ code }}
            submit={t('tournaments.room.yesCancel')}
          >
            <p>{t('tournaments.room.cancelWarning')}</p>
          </Confirm>
        )}
      </div>
    </Panel>
  );
}

function Entrants({ room: { code, status } }: RoomProps): ReactNode {
  const t = useTranslations();
  const { data } = useSubscription(NewestEntrantsFeedDocument, { variables: { code } });
  if (!data) return <Loading />;
  const { entrantCount, standings } = data.tournamentUpdated;
  const entrants = standings.nodes;
  const absentHouse = HOUSE.filter(({ name }) => !entrants.some(({ user }) => user.name === name));
  return (
    <div className="mb-5 flex flex-col gap-4">
      {entrantCount === 0 && <p className="text-muted">{t('tournaments.room.nobodyJoined')}</p>}
      <ul className="flex flex-wrap gap-2 empty:hidden">
        {entrants
          .filter(({ user }) => !user.deleted)
          .map((entrant) => (
            <Removal key={entrant.user.id} code={code} entrant={entrant} />
          ))}
        {entrantCount > entrants.length && <Removal code={code} />}
      </ul>
      {status === 'OPEN' && absentHouse.length > 0 && (
        <div role="group" aria-label={t('tournaments.room.addHousePlayer')} className="flex flex-wrap gap-2">
          <p className="w-full font-bold">{t('tournaments.room.addHousePlayer')}</p>
          {absentHouse.map((player) => (
            <ActionButton
              key={player.key}
              mutation={AddHouseEntrantDocument}
              variables={{ code, name: player.name }}
              size="small"
            >
              <HouseFace player={player} className="size-6" />
              <span translate="no">{player.name}</span>
            </ActionButton>
          ))}
        </div>
      )}
    </div>
  );
}

/** Without an entrant, it asks for a name. */
function Removal({ code, entrant }: { code: string; entrant?: NamedEntrantFragment }): ReactNode {
  const t = useTranslations();
  const title = entrant
    ? t('tournaments.room.removeName', { name: isolate(entrant.name) })
    : t('tournaments.room.removeSomeoneElse');
  const chip = entrant && (
    <>
      <EntrantName entrant={entrant} />
      <Icon name="close" />
    </>
  );
  return (
    <li className="max-w-full animate-pop">
      <Confirm
        opener={{ size: 'small', className: 'max-w-full', 'aria-label': title, children: chip ?? title }}
        title={title}
        mutation={RemoveEntrantDocument}
        given={{ code, ...(entrant && { name: entrant.user.name }) }}
        submit={t('tournaments.room.remove')}
      >
        {!entrant && (
          <TextField label={t('tournaments.room.name')} name="name" required dir="auto" autoComplete="off" />
        )}
        <p>{t('tournaments.room.removeWarning')}</p>
      </Confirm>
    </li>
  );
}
