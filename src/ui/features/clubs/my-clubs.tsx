import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { clubPath } from '@/ui/shared/games/game-path';
import { Link } from '@/ui/shared/kit/link';
import { Name } from '@/ui/shared/players/name';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { Monogram } from './monogram';

/** One row of links to the viewer's clubs, or nothing if they have none. */
export async function MyClubs(): Promise<ReactNode> {
  const [t, viewer] = await Promise.all([getTranslations(), loadViewer()]);
  if (!viewer?.clubs.length) return null;
  return (
    <nav aria-label={t('clubs.yourClubs')} className="-m-1.5 flex min-w-0 gap-3 overflow-x-auto p-1.5">
      {viewer.clubs.map((club) => (
        <Link
          key={club.id}
          href={clubPath(club.id)}
          className="flex w-56 shrink-0 grow items-center gap-3 rounded-2xl border-3 border-line bg-surface p-2 shadow-button transition-transform hover:-translate-y-0.5 active:translate-y-1 active:shadow-none"
        >
          <Monogram name={club.name} />
          <span className="min-w-0 leading-tight">
            <span className="block text-sm text-muted">{t('clubs.yourClub')}</span>
            <Name className="block truncate text-lg font-extrabold">{club.name}</Name>
          </span>
        </Link>
      ))}
    </nav>
  );
}
