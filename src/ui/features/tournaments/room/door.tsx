import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/ui/shared/kit/link';
import type { Query } from '@/ui/shared/lists/query';
import { Words } from '@/ui/shared/words/words';
import type { RoomProps } from '../formats/view';
import { Heading } from './heading';
import { JoinForm } from './join-form';

/** All that a guest who has scanned the code needs. The server renders it, so it brings no code for live pages. */
export function Door({
  room,
  query,
  signUpsOpen,
}: RoomProps & { query: Query; signUpsOpen: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-col gap-5">
      {/* Only a countdown needs words in the browser. */}
      <Words parts={room.startsAt ? ['tournaments'] : []}>
        <Heading room={room} />
      </Words>
      <JoinForm room={room} query={query} signUpsClosed={!signUpsOpen} />
      <Link href="?watch" className="mx-auto p-2 link">
        {t('tournaments.room.justWatch')}
      </Link>
    </div>
  );
}
