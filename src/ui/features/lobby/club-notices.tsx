import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { ClubTournamentsDocument, type ClubTournamentsSubscription } from '@/ui/shared/api/generated/graphql';
import { dismissed } from '@/ui/shared/games/attention';
import { clubPath, tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { useStored } from '@/ui/shared/kit/stored';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { NoticeCard } from './notice-card';

type Announced = ClubTournamentsSubscription['clubTournamentsUpdated'][number];

/** A tournament is announced when it is made, and again when it starts. */
export function announcementOf({ code, status }: Announced): string {
  return `${code} ${status}`;
}

/** The tournaments of the viewer's clubs that they could enter, and have not yet looked at. */
export function useAnnouncedTournaments(): Announced[] {
  const path = usePathname();
  const closed = useStored(dismissed);
  const { data } = useSubscription(ClubTournamentsDocument, {
    skip: !useViewer()?.clubs.length,
    fetchPolicy: 'no-cache',
  });
  const fresh = (data?.clubTournamentsUpdated ?? []).filter(
    (each) => each.canEnter && !each.me && !each.amHost && !closed.includes(announcementOf(each)),
  );
  const onPage = fresh.find(({ code }) => path.startsWith(tournamentPath(code)));
  useEffect(() => {
    if (onPage) dismissed.add(announcementOf(onPage));
  }, [onPage]);
  // The club's own page has it at the top.
  return fresh.filter((each) => each !== onPage && path !== clubPath(each.club?.id ?? ''));
}

export function TournamentNotice({ tournament }: { tournament: Announced }): ReactNode {
  const t = useTranslations();
  const { code, name, club, status } = tournament;
  return (
    <NoticeCard
      headline={t.rich(status === 'OPEN' ? 'notices.tournamentComing' : 'notices.tournamentOn', {
        name: () => <Name>{name}</Name>,
      })}
      detail={<Name>{club?.name}</Name>}
      onDismiss={() => dismissed.add(announcementOf(tournament))}
    >
      <LinkButton size="small" variant="primary" href={tournamentPath(code)} prefetch={false}>
        {t('shared.join')}
      </LinkButton>
    </NoticeCard>
  );
}
