import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '#words';
import { HOUSE } from '@/lib/house/roster';
import { isOver } from '@/lib/tournament/state';
import {
  AddHouseEntrantDocument,
  CancelTournamentDocument,
  RemoveEntrantDocument,
  type RoomFragment,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Icon } from '@/ui/shared/kit/icon';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Spinner } from '@/ui/shared/kit/spinner';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Rival } from '../rival';
import { useBoard } from '../use-room';
import { ScreenLink } from './doorway';

export function HostTools({ room }: { room: RoomFragment }): ReactNode {
  const t = useT();
  const { code, status, entrantCount } = room;
  const open = status === 'OPEN';
  const board = useBoard(code);
  const users =
    (open ? board?.newest : board?.leaders)?.nodes
      .map(({ user }) => user)
      .filter(({ deleted }) => !deleted) ?? [];
  return (
    <Panel title={t('Players')} actions={<Badge>{entrantCount}</Badge>}>
      <details open={open}>
        <summary className={clsx('w-fit cursor-pointer font-bold', open && 'hidden')}>
          {t('Remove someone')}
        </summary>
        <ul className="my-2 flex flex-wrap gap-2">
          {users.map((user) => (
            <li key={user.id} className="max-w-full animate-pop">
              <Removal
                code={code}
                name={user.name}
                opener={{
                  'aria-label': t('Remove {name}', { name: user.name }),
                  className: 'max-w-full',
                  children: (
                    <>
                      <Rival user={user} />
                      <Icon name="close" />
                    </>
                  ),
                }}
              />
            </li>
          ))}
          {board && entrantCount > board.newest.nodes.length && (
            <li>
              <Removal code={code} opener={{ children: t('Remove someone else') }} />
            </li>
          )}
        </ul>
        {entrantCount === 0 && <p className="text-muted">{t('Nobody has joined yet.')}</p>}
      </details>
      {open && <HouseEntrants code={code} present={users.map(({ name }) => name)} />}
      {!isOver(room) && (
        <div className="mt-5 flex flex-wrap justify-between gap-3">
          {!open && <ScreenLink code={code} />}
          <Confirm
            opener={{ children: t('Cancel the tournament'), size: 'small' }}
            title={t('Cancel the tournament?')}
            mutation={CancelTournamentDocument}
            given={{ code }}
            submit={t('Yes, cancel')}
          >
            <p>{t('It ends for everyone, with no winner.')}</p>
          </Confirm>
        </div>
      )}
    </Panel>
  );
}

/** Without a name, it asks for one. */
function Removal({
  code,
  name,
  opener,
}: {
  code: string;
  name?: string;
  opener: ComponentProps<typeof Button>;
}): ReactNode {
  const t = useT();
  return (
    <Confirm
      opener={{ size: 'small', ...opener }}
      title={name ? t('Remove {name}', { name }) : t('Remove someone')}
      mutation={RemoveEntrantDocument}
      given={{ code, ...(name && { name }) }}
      submit={t('Remove')}
    >
      {!name && <TextField label={t('Name')} name="name" required dir="auto" autoComplete="off" />}
      <p>
        {t('They cannot come back under this name. After the start they forfeit, and the name is hidden.')}
      </p>
    </Confirm>
  );
}

function HouseEntrants({ code, present }: { code: string; present: string[] }): ReactNode {
  const t = useT();
  const { send, pending, problem } = useAction(AddHouseEntrantDocument);
  const absent = HOUSE.filter(({ name }) => !present.includes(name));
  const hydrated = useHydrated();
  if (absent.length === 0) return null;
  return (
    <div role="group" aria-label={t('Add a house player')} className="mt-4 flex flex-wrap items-center gap-2">
      <p className="flex w-full items-center gap-2 font-bold">
        {t('Add a house player')}
        {pending && <Spinner />}
      </p>
      {absent.map((player) => (
        <Button
          key={player.key}
          size="small"
          disabled={!hydrated}
          onClick={() => void send({ code, name: player.name })}
        >
          <HouseFace player={player} className="size-6" />
          {player.name}
        </Button>
      ))}
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </div>
  );
}
