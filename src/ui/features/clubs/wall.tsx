'use client';

import { clsx } from 'clsx';
import { compact } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND } from '@/lib/time';
import { ClubWallDocument, type ClubWallQuery } from '@/ui/shared/api/generated/graphql';
import { useWakeLock } from '@/ui/shared/kit/hooks';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Name } from '@/ui/shared/players/name';
import { Backdrop } from '@/ui/shared/ring/backdrop';
import { Hand } from '@/ui/shared/ring/hand';
import { JoinCard } from '@/ui/shared/sharing/join-card';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { type ClubProps, invitationPath, PERIODS, useLeaveWhenGone } from './club';
import { Champion, gamesInPlay, Month, ScoreLine, Table } from './results';

const POLL_MS = 3 * SECOND;
const MS_A_PERIOD = 15 * SECOND;
const GAMES_SHOWN = 5;
const LONG_NAME = 24;
const CARD = 'rounded-3xl border-4 border-ink bg-surface px-6 py-3 text-text shadow-poster';

/** For a screen on the wall. The stylesheet scales this page so that it is always at least 80 by 45 rem. */
export function Wall({ initial }: { initial: NonNullable<ClubWallQuery['club']> }): ReactNode {
  const t = useTranslations();
  // A socket would show whoever signed the screen in as here, day and night.
  const { data, error } = usePolledQuery(ClubWallDocument, { id: initial.id }, POLL_MS);
  useLeaveWhenGone(error);
  useWakeLock(true);
  const club = data?.club ?? initial;

  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((last) => last + 1), MS_A_PERIOD);
    return () => clearInterval(timer);
  }, []);
  const played = PERIODS.filter((each) => club[each].nodes.length > 0);
  const period = played[turn % played.length];

  return (
    <div
      data-screen
      className="fixed inset-0 isolate z-10 flex flex-col gap-5 overflow-clip p-8 pt-5 text-ink"
    >
      <Backdrop />
      <div className="flex items-center gap-6">
        <h1
          className={clsx(
            'mr-auto max-w-1/2 shrink-0 -rotate-1 truncate rounded-2xl bg-ink px-6 leading-18 font-extrabold text-cream',
            club.name.length > LONG_NAME ? 'text-3xl' : 'text-5xl',
          )}
        >
          <Name>{club.name}</Name>
        </h1>
        {error === undefined ? (
          <WhoIsHere club={club} />
        ) : (
          <p className={CARD}>{t('frame.connectionLostReconnecting')}</p>
        )}
      </div>
      <div className="grid min-h-0 grow grid-cols-2 gap-8">
        <section className={clsx(CARD, 'flex min-h-0 flex-col overflow-clip text-[1.33rem]')}>
          <h2 className="font-display text-4xl">
            {period ? t(`clubs.periods.${period}`) : t('clubs.table')}
          </h2>
          {period ? (
            <Table rows={club[period].nodes} />
          ) : (
            <div className="m-auto flex flex-col items-center gap-8 text-center font-display text-4xl">
              <Hand weapon="ROCK" seat={0} className="w-56 -rotate-70" />
              {t('clubs.firstWin')}
            </div>
          )}
        </section>
        <div className="flex min-h-0 min-w-0 flex-col gap-5">
          <Games club={club} />
          <Headlines club={club} />
          <JoinCard code={club.code} path={invitationPath(club.code)} title={t('clubs.joinUs')}>
            {t('clubs.scanToJoin')}
          </JoinCard>
        </div>
      </div>
    </div>
  );
}

function WhoIsHere({ club: { here } }: ClubProps): ReactNode {
  const t = useTranslations();
  if (here.nodes.length === 0) return null;
  return (
    <div className="flex min-w-0 items-center gap-4">
      <h2 className="shrink-0 lettering text-3xl">{t('clubs.hereNow')}</h2>
      {/* Names that do not fit wrap onto a line that is cut off. */}
      <ul className="flex h-11 flex-wrap gap-2 overflow-clip">
        {here.nodes.map(({ name, user }) => (
          <li
            key={user.id}
            className="h-11 animate-pop truncate rounded-full border-3 border-ink bg-green px-4 text-xl/9.5 font-extrabold"
          >
            <Name>{name}</Name>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Games({ club }: ClubProps): ReactNode {
  const t = useTranslations();
  const games = [...gamesInPlay(club), ...club.latestGames.filter(({ voided }) => !voided)];
  return (
    <section className={clsx(CARD, 'min-h-0 grow overflow-clip')}>
      <h2 className="font-display text-4xl">{t('clubs.latestResults')}</h2>
      {games.length === 0 && <p className="mt-2 text-2xl text-muted">{t('clubs.noResults')}</p>}
      <ul className="mt-2 flex flex-col gap-1.5 text-[1.35rem]">
        {games.slice(0, GAMES_SHOWN).map((game) => (
          <li key={game.id} className="relative animate-pop px-20">
            {game.status === 'ACTIVE' && (
              <span className="absolute top-1 left-0 rounded-full border-2 border-ink bg-gold px-2 font-display text-base text-ink">
                {t('clubs.live')}
              </span>
            )}
            <ScoreLine game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The two most worth telling of the next tournament, the last one and the last month. */
function Headlines({ club: { coming, past, pastWinners } }: ClubProps): ReactNode {
  const t = useTranslations();
  const [[next], [last], [winner]] = [coming.nodes, past.nodes, pastWinners];
  const headlines = [
    next && {
      over:
        next.status === 'OPEN' && next.startsAt ? (
          <LocalTime moment={next.startsAt} form="minute" />
        ) : (
          t(next.status === 'OPEN' ? 'clubs.coming' : 'clubs.onNow')
        ),
      text: <Name>{next.name}</Name>,
    },
    last?.winnerName && { over: <Name>{last.name}</Name>, text: <Champion name={last.winnerName} /> },
    winner?.month && {
      over: <Month firstDay={winner.month} />,
      text: <Champion name={winner.member.name} />,
    },
  ];
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-5 empty:hidden">
      {compact(headlines)
        .slice(0, 2)
        .map(({ over, text }, index) => (
          <div
            key={index}
            className="rounded-3xl border-4 border-ink bg-cream px-5 py-2 shadow-poster *:truncate"
          >
            <p className="font-bold">{over}</p>
            <p className="text-2xl font-extrabold">{text}</p>
          </div>
        ))}
    </div>
  );
}
