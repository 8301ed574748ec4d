import { useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FansFeedDocument, type NamedEntrantFragment } from '@/ui/shared/api/generated/graphql';
import { EntrantName } from '../entrant-name';
import { type LiveMatch, useFrozen } from '../hooks';

const NAMES_IN_A_CROWD = 14;

/** Each finalist's fans, under their half of the game. */
export function Crowds({ code, match }: { code: string; match: LiveMatch }): ReactNode {
  const latest = useSubscription(FansFeedDocument, { variables: { code } }).data?.tournamentUpdated;
  // The result makes everyone the winner's fan, so the crowds stay as they were before it.
  const entrants = useFrozen(latest, latest?.status !== 'RUNNING')?.standings.nodes ?? [];
  return (
    <div className="mt-3 grid min-h-0 grow grid-cols-2 gap-20 overflow-clip">
      {match.players.map(({ id }, seat) => (
        <Crowd
          key={seat}
          size={entrants.find(({ user }) => user.id === id)?.fans ?? 0}
          fans={entrants.filter(({ cheersFor }) => cheersFor?.id === id)}
          cheers={match.cheers[seat] ?? 0}
        />
      ))}
    </div>
  );
}

interface CrowdProps {
  size: number;
  fans: NamedEntrantFragment[];
  cheers: number;
}

function Crowd({ size, fans, cheers }: CrowdProps): ReactNode {
  const t = useTranslations();
  return (
    <div data-testid="crowd" className="min-w-0 pt-1 text-center">
      <p key={cheers} className="animate-pop lettering text-4xl">
        {t('tournaments.fansAndCheers', { fans: size, cheers })}
      </p>
      <ul
        key={`${cheers} cheers`}
        className="mt-1 flex h-18 flex-wrap content-start justify-center gap-1.5 overflow-hidden pt-1.5"
      >
        {fans.slice(0, NAMES_IN_A_CROWD).map((fan, place) => (
          <li
            key={place}
            style={{ animationDelay: `${(place * 37) % 200}ms` }}
            className="flex h-7.5 max-w-56 animate-jump items-center rounded-lg border-2 border-ink bg-cream px-2 text-xl"
          >
            <EntrantName entrant={fan} />
          </li>
        ))}
      </ul>
    </div>
  );
}
