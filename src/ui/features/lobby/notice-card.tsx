import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Action } from '@/ui/shared/api/use-action';
import { Button } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Panel } from '@/ui/shared/kit/panel';

interface NoticeCardProps {
  headline: ReactNode;
  detail: ReactNode;
  onDismiss: () => void;
  /** What dismissing sends, if the server must hear of it. */
  dismissal?: Pick<Action<unknown, never>, 'pending' | 'problem'>;
  /** The buttons that answer it. */
  children: ReactNode;
}

export function NoticeCard({ headline, detail, onDismiss, dismissal, children }: NoticeCardProps): ReactNode {
  const t = useTranslations();
  return (
    <Panel className="animate-pop p-3! playing:px-2! playing:pt-1! playing:pb-2! playing:shadow-none!">
      <p className="overflow-clip text-lg/tight font-extrabold wrap-anywhere playing:text-sm/4">{headline}</p>
      <p className="text-sm text-muted playing:text-xs/4">{detail}</p>
      <div className="mt-2 flex flex-wrap gap-2 playing:mt-0.5">
        {children}
        <Button
          size="small"
          aria-label={t('frame.dismiss')}
          title={t('frame.dismiss')}
          busy={dismissal?.pending}
          className="ml-auto"
          onClick={onDismiss}
        >
          {!dismissal?.pending && <Icon name="close" />}
        </Button>
      </div>
      {dismissal?.problem && (
        <p role="alert" className="mt-2 font-bold">
          {dismissal.problem.message}
        </p>
      )}
    </Panel>
  );
}
