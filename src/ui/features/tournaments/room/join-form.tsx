import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NameField, refusalIn } from '@/ui/shared/forms/name-field';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Notice, Problem } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import type { Query } from '@/ui/shared/lists/query';
import type { RoomProps } from '../formats/view';

interface JoinFormProps extends RoomProps {
  /** The page's own, in which a refusal comes back. */
  query: Query;
  /** The name on the site of whoever is signed in. */
  siteName?: string;
  signUpsClosed: boolean;
}

/** A plain form, so that a guest can send it before any script has come. */
export function JoinForm({ room, query, siteName, signUpsClosed }: JoinFormProps): ReactNode {
  const t = useTranslations();
  const { code, status, format, amHost, canEnter, maxEntrants, entrantCount } = room;
  const late = status === 'RUNNING' && !canEnter;
  const problem = refusalIn(t, query);
  const invitation = amHost ? 'tournaments.room.playingTooQuestion' : 'tournaments.room.comeAndPlay';
  return (
    <Panel
      className="mx-auto w-full max-w-xl"
      title={t(late ? 'tournaments.room.comeAlong' : invitation)}
      actions={<Badge>{t('tournaments.playerCount', { count: entrantCount })}</Badge>}
    >
      {late && <p className="mb-4">{t(`tournaments.joiningLate.${format}`)}</p>}
      {!canEnter && !late ? (
        <Notice kind="warning">{t('reasons.TOURNAMENT_FULL', { max: maxEntrants })}</Notice>
      ) : (
        <form method="post" action={tournamentPath(code)} className="flex flex-col gap-4">
          {room.club ? (
            <Problem of={problem} />
          ) : (
            <NameField
              signedIn={siteName !== undefined}
              defaultValue={query.name ?? siteName}
              closed={signUpsClosed}
              problem={problem}
              returnTo={tournamentPath(code)}
            />
          )}
          <Button type="submit" variant={amHost ? 'secondary' : 'primary'} size="large">
            {t('shared.join')}
          </Button>
        </form>
      )}
    </Panel>
  );
}
