'use client';

import { useSubscription } from '@apollo/client/react';
import { minBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  ClubFeedDocument,
  type ClubMemberFragment,
  type ClubOverviewFragment,
  type ClubToShowQuery,
  JoinClubGameDocument,
  OpenClubGameDocument,
} from '@/ui/shared/api/generated/graphql';
import { AnswerButtons } from '@/ui/shared/games/answer-buttons';
import { GameButton } from '@/ui/shared/games/game-button';
import { clubPath, gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { DUTIES, dutyIn, opponentIn, type Outline, placeToPlay } from '@/ui/shared/games/outline';
import { useOwnGames, useUnseenEndings } from '@/ui/shared/games/own-games';
import { LinkButton } from '@/ui/shared/kit/button';
import { Link } from '@/ui/shared/kit/link';
import { Panel } from '@/ui/shared/kit/panel';
import { Name, nameTag } from '@/ui/shared/players/name';
import { CodeSticker } from '@/ui/shared/sharing/code-sticker';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { JumpLink } from '@/ui/shared/site/jump-link';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { Banner } from '../banner';
import { type ClubProps, invitationPath, useLeaveWhenGone } from '../club';
import { HereNow, Results, Tournaments } from './panels';
import { TablePanel } from './table-panel';

/** On a phone the panels of both columns form one column, sorted by their `order` classes. */
const COLUMN = 'contents min-w-0 flex-col gap-6 md:flex';

export function ClubPage({ initial }: { initial: NonNullable<ClubToShowQuery['club']> }): ReactNode {
  const t = useTranslations();
  const { id } = initial;
  const { data, error } = useSubscription(ClubFeedDocument, { variables: { id }, fetchPolicy: 'no-cache' });
  useLeaveWhenGone(error);
  const club = data?.clubUpdated ?? initial;
  const unseen = useUnseenEndings().filter(
    (game) => game.clubId === id && game.status === 'FINISHED' && !game.tournamentCode,
  );
  return (
    <div className="flex flex-col gap-5 sm:gap-6">
      <ConnectionBanner />
      <Banner name={club.name}>
        <Name>{club.me.name}</Name> · {t('clubs.memberCount', { count: club.memberCount })}
      </Banner>
      <NextThing club={club} unseen={unseen} />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-[6fr_5fr]">
        <div className={COLUMN}>
          <TablePanel club={club} initial={initial.table} className="order-2" />
          <Tournaments club={club} className="order-4" />
          <div className="order-6 flex flex-wrap gap-3 *:grow">
            <LinkButton href={`${clubPath(id)}/members`}>{t('clubs.membersAndSettings')}</LinkButton>
            <LinkButton href={`/bots?club=${id}`}>{t('clubs.botLeague')}</LinkButton>
            <LinkButton href={`${clubPath(id)}/screen`} target="_blank">
              {t('clubs.wallScreen')}
            </LinkButton>
          </div>
        </div>
        <div className={COLUMN}>
          <HereNow club={club} className="order-1" />
          <Results club={club} unseen={unseen} className="order-3" />
          <Panel
            id="invitation"
            title={t('clubs.invite')}
            className="order-5"
            actions={<CodeSticker code={club.code} data-testid="code" className="text-2xl" />}
          >
            <InviteLink path={invitationPath(club.code)} label={t('clubs.inviteLabel')} />
          </Panel>
        </div>
      </div>
    </div>
  );
}

type Task = 'answer' | 'move' | 'result' | 'entered' | 'enter' | 'join' | 'play' | 'invite' | 'challenge';

/** The one thing that the member should do next: what others wait for comes first. */
function NextThing({ club, unseen }: ClubProps & { unseen: Outline[] }): ReactNode {
  const t = useTranslations();
  const waitingForMe = useOwnGames(club.me.user.name).filter(
    (game) => game.clubId === club.id && dutyIn(game) !== 'wait',
  );
  const go = (href: string, label: string): ReactNode => (
    <LinkButton href={href} variant="primary">
      {label}
    </LinkButton>
  );

  const game = minBy(waitingForMe, (each) => DUTIES.indexOf(dutyIn(each)));
  if (game)
    return dutyIn(game) === 'answer' ? (
      <Prompt task="answer" name={opponentIn(game)?.name}>
        <AnswerButtons game={game} />
      </Prompt>
    ) : (
      <Prompt task="move" name={opponentIn(game)?.name}>
        {go(placeToPlay(game), t('shared.play'))}
      </Prompt>
    );

  const [ended] = unseen;
  if (ended)
    return (
      <Prompt task="result" name={opponentIn(ended)?.name}>
        {go(gamePath(ended), t('clubs.seeResult'))}
      </Prompt>
    );

  // One that they have entered and that starts by itself on another day needs nothing from them yet.
  const tournament = club.coming.nodes.find(({ me, canEnter, status, startsAt }) =>
    me ? !me.left && !me.out && (status === 'RUNNING' || !startsAt) : canEnter,
  );
  if (tournament)
    return (
      <Prompt task={tournament.me ? 'entered' : 'enter'} name={tournament.name}>
        {go(tournamentPath(tournament.code), tournament.me ? t('shared.play') : t('shared.join'))}
      </Prompt>
    );

  const open = club.unfinishedGames.find(
    ({ players, mySeat, invitedName }) => players.length === 1 && mySeat === null && invitedName === null,
  );
  if (open)
    return (
      <Prompt task="join" name={open.players[0]?.name}>
        <GameButton mutation={JoinClubGameDocument} variables={{ gameId: open.id }} variant="primary">
          {t('shared.play')}
        </GameButton>
      </Prompt>
    );

  const rival = leastPlayedMember(club);
  if (rival)
    return (
      <Prompt task="play" name={rival.name}>
        <GameButton
          mutation={OpenClubGameDocument}
          variables={{ club: club.id, opponent: rival.user.name }}
          variant="primary"
        >
          {t('shared.play')}
        </GameButton>
      </Prompt>
    );

  return club.memberCount === 1 ? (
    <Prompt task="invite">
      <JumpLink to="invitation" className="font-bold underline">
        {t('clubs.showInvitation')}
      </JumpLink>
    </Prompt>
  ) : (
    <Prompt task="challenge">
      <Link href={`${clubPath(club.id)}/members`} className="font-bold underline">
        {t('clubs.pickMember')}
      </Link>
    </Prompt>
  );
}

/** Of the members who are here and in no live game, the one who figures least in the viewer's latest games. */
function leastPlayedMember(club: ClubOverviewFragment): ClubMemberFragment | undefined {
  const { me, here, latestGames, unfinishedGames } = club;
  const usersIn = (games: typeof latestGames): string[] =>
    games.flatMap(({ players }) => players.map(({ user }) => user.id));
  const taken = [me.user.id, ...usersIn(unfinishedGames.filter(({ format }) => format === 'LIVE'))];
  const met = usersIn(latestGames.filter(({ mySeat }) => mySeat !== null));
  return minBy(
    here.nodes.filter(({ user }) => !taken.includes(user.id)),
    ({ user }) => met.filter((id) => id === user.id).length,
  );
}

function Prompt({ task, name, children }: { task: Task; name?: string; children: ReactNode }): ReactNode {
  const t = useTranslations();
  return (
    <section
      aria-label={t('clubs.nextForYou')}
      className="flex min-h-20 flex-wrap items-center gap-x-4 gap-y-2 rounded-2xl border-3 border-ink bg-green px-4 py-3 text-ink shadow-poster **:outline-ink sm:px-6"
    >
      <div className="min-w-0 grow basis-40">
        <p aria-hidden className="font-display text-sm tracking-wide uppercase">
          {t('clubs.nextForYou')}
        </p>
        <p className="text-lg/tight font-extrabold wrap-anywhere sm:text-2xl">
          {t.rich(`clubs.tasks.${task}`, { name: nameTag(name) })}
        </p>
      </div>
      {children}
    </section>
  );
}
