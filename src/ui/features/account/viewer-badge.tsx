'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/ui/shared/kit/link';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

export function ViewerBadge(): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();

  return (
    <Link
      href="/account"
      className="max-w-32 truncate rounded-full border-2 border-line bg-surface px-3 py-1 font-bold hover:bg-sunken lg:max-w-48"
    >
      {viewer ? (
        <>
          <span className="sr-only">{t('frame.signedInAs')} </span>
          <Name>{viewer.user.name}</Name>
        </>
      ) : (
        t('frame.account')
      )}
    </Link>
  );
}
