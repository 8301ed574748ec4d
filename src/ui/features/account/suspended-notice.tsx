import type { ReactNode } from 'react';
import { useT } from '#words';
import { Notice } from '@/ui/shared/kit/notice';

export function SuspendedNotice(): ReactNode {
  const t = useT();
  return (
    <Notice kind="error" className="mb-4">
      {t(
        'This account is suspended, so it cannot play online and is off every table. Ask whoever runs the site.',
      )}
    </Notice>
  );
}
