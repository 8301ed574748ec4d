import { minBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import {
  type ClubMemberFragment,
  type ClubOverviewFragment,
  JoinClubGameDocument,
  OpenClubGameDocument,
} from '@/ui/shared/api/generated/graphql';
import { AnswerButtons } from '@/ui/shared/games/answer-buttons';
import { GameButton } from '@/ui/shared/games/game-button';
import { clubPath, gamePath, tournamentPath } from '@/ui/shared/games/game-path';
import { DUTIES, dutyIn, opponentIn, type Outline, placeToPlay } from '@/ui/shared/games/outline';
import { useOwnGames } from '@/ui/shared/games/own-games';
import { LinkButton } from '@/ui/shared/kit/button';
import { Link } from '@/ui/shared/kit/link';
import { nameTag } from '@/ui/shared/players/name';
import { JumpLink } from '@/ui/shared/site/jump-link';
import type { ClubProps } from '../club';

type Task = 'answer' | 'move' | 'result' | 'entered' | 'enter' | 'join' | 'play' | 'invite' | 'challenge';

/** The one thing that the member should do next: what others wait for comes first. */
export function NextThing({ club, unseen }: ClubProps & { unseen: Outline[] }): ReactNode {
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
