import { useSubscription } from '@apollo/client/react';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { spacedCode } from '@/lib/tournament/code';
import { NewestEntrantsFeedDocument, type RoomFragment } from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { QrCode } from '@/ui/shared/sharing/qr-code';
import { ReachNote } from '@/ui/shared/sharing/reach-note';
import { useAddress } from '@/ui/shared/sharing/use-address';
import { StartButton } from '../controls';
import { EntrantName } from '../entrant-name';

const FILLS = ['bg-cream', 'bg-gold', 'bg-green'];
const TILTS = ['-rotate-3', 'rotate-2', '-rotate-1', 'rotate-3', '-rotate-2'];

function textSizeFor(names: number): string {
  if (names <= 10) return 'text-[2.8rem]';
  if (names <= 30) return 'text-[1.8rem]';
  return names <= 45 ? 'text-[1.5rem]' : 'text-[1.3rem]';
}

/** Before the start: the ways in, and who has come. */
export function SignUp({ room }: { room: RoomFragment }): ReactNode {
  const t = useTranslations();
  const { code, entrantCount, amHost } = room;
  const address = useAddress(tournamentPath(code));
  const { data } = useSubscription(NewestEntrantsFeedDocument, { variables: { code } });
  const entrants = data?.tournamentUpdated.standings.nodes.toReversed() ?? [];
  return (
    <div className="grid min-h-0 grow grid-cols-2 gap-20 pb-6">
      <div className="flex min-h-0 min-w-0 flex-col items-center justify-center gap-3 text-center">
        <p className="lettering text-5xl">{t('tournaments.screen.scanToPlay')}</p>
        {address && (
          <>
            <QrCode
              url={address.url.href}
              className="aspect-square max-h-96 min-h-0 -rotate-2 shadow-poster"
            />
            <p
              data-testid="code"
              translate="no"
              className="lettering text-8xl/none tracking-wider whitespace-nowrap"
            >
              {spacedCode(code)}
            </p>
            <p
              translate="no"
              className="max-w-full rounded-xl bg-ink px-4 text-3xl/snug font-bold wrap-anywhere text-cream"
            >
              {address.url.host + address.url.pathname}
            </p>
            <ReachNote
              address={address}
              className="rounded-xl border-3 border-ink bg-gold px-3 py-1 text-lg/tight"
            />
          </>
        )}
      </div>
      <div className="flex min-h-0 min-w-0 flex-col items-center gap-4">
        <p key={entrantCount} role="status" className="animate-pop lettering text-6xl">
          {t('tournaments.playerCount', { count: entrantCount })}
        </p>
        <ul
          className={clsx(
            'flex min-h-0 w-full grow flex-wrap content-start justify-center gap-[0.4em] overflow-hidden mask-b-from-90% p-2',
            textSizeFor(entrants.length),
          )}
        >
          {entrants.map(({ name, user }) => (
            <li
              key={user.id}
              className={clsx(
                'flex max-w-full animate-pop rounded-[0.4em] border-[0.12em] border-ink px-[0.45em]',
                FILLS.at(Number(user.id) % FILLS.length),
                TILTS.at(Number(user.id) % TILTS.length),
              )}
            >
              <EntrantName entrant={{ name, user }} />
            </li>
          ))}
        </ul>
        {amHost && <StartButton room={room} />}
      </div>
    </div>
  );
}
