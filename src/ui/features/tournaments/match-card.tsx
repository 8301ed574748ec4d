import { useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SEATS } from '@/lib/seats';
import {
  type ContestantFragment,
  type PairingFragment,
  StageFeedDocument,
} from '@/ui/shared/api/generated/graphql';
import { gamePath } from '@/ui/shared/games/game-path';
import { Link } from '@/ui/shared/kit/link';
import { Loading } from '@/ui/shared/kit/loading';
import { EntrantName } from './entrant-name';
import type { RoomProps } from './formats/view';
import type { LiveMatch } from './hooks';

/** A match as far as it is known: a later one of a bracket may have one player, or none. */
interface KnownMatch extends Partial<Omit<PairingFragment, 'players' | 'playerNames'>> {
  playerNames: (string | undefined)[];
  players: (ContestantFragment | undefined)[];
  cheers?: number[];
}

/** Sized by the text around it. */
export function MatchCard({ match }: { match: KnownMatch }): ReactNode {
  const { players, playerNames, scores, outcome, winnerSeat, cheers = [] } = match;
  const t = useTranslations();
  return (
    <div className="relative min-w-0 text-ink">
      <div
        className={clsx(
          'divide-y-[0.08em] divide-ink overflow-clip rounded-[0.5em] border-[0.14em] border-ink shadow-[0.15em_0.15em_0_var(--color-ink)]',
          players.some(Boolean) ? 'bg-cream' : 'bg-cream/35',
        )}
      >
        {SEATS.map((seat) => {
          const [user, won] = [players[seat], winnerSeat === seat];
          return (
            <p
              key={seat}
              className={clsx(
                'flex h-[var(--row,1.8em)] items-center gap-[0.3em] pl-[0.4em]',
                won && 'bg-gold',
              )}
            >
              {user && (
                <EntrantName
                  entrant={{ user, name: playerNames[seat] ?? user.name }}
                  className={clsx('grow', winnerSeat != null && !won && 'font-medium! text-ink/70')}
                />
              )}
              {won && <span className="sr-only">{t('tournaments.winner')}</span>}
              {Boolean(cheers[seat]) && (
                <span
                  key={cheers[seat]}
                  className={clsx(
                    'absolute left-[0.6em] animate-pop rounded-full border-[0.12em] border-ink bg-green px-[0.5em] text-[0.6em]/tight font-bold',
                    seat === 0 ? '-top-[0.8em]' : '-bottom-[0.9em]',
                  )}
                >
                  {t('tournaments.cheerCount', { cheers: cheers[seat] ?? '' })}
                </span>
              )}
              {scores && (
                <span
                  className={clsx(
                    'grid h-full min-w-[1.3em] shrink-0 place-items-center px-[0.2em] font-display',
                    !outcome && (seat === 0 ? 'bg-red' : 'bg-blue'),
                  )}
                >
                  <span key={scores[seat]} className="animate-pop">
                    {scores[seat]}
                  </span>
                </span>
              )}
            </p>
          );
        })}
      </div>
      {outcome && outcome !== 'PLAYED' && (
        <p className="absolute right-[0.6em] -bottom-[0.6em] rounded-[0.4em] bg-ink px-[0.5em] text-[0.65em] font-bold text-cream">
          {t(`tournaments.outcomes.${outcome}`)}
        </p>
      )}
    </div>
  );
}

/** A card that opens the match's game, if it has one. */
function MatchLink({ code, match }: { code: string; match: LiveMatch }): ReactNode {
  const card = <MatchCard match={match} />;
  if (!match.game) return card;
  return (
    <Link href={gamePath(match.game, code)} className="block rounded-xl">
      {card}
    </Link>
  );
}

export function StageMatches({ room: { code } }: RoomProps): ReactNode {
  const t = useTranslations();
  const { data } = useSubscription(StageFeedDocument, { variables: { code } });
  if (!data) return <Loading />;
  return (
    <ul aria-label={t('tournaments.matches')} className="grid gap-4 text-lg sm:grid-cols-2 lg:grid-cols-3">
      {data.stageUpdated
        .filter(({ outcome }) => outcome !== 'BYE')
        .map((match) => (
          <li key={match.slot} className="min-w-0">
            <MatchLink code={code} match={match} />
          </li>
        ))}
    </ul>
  );
}
