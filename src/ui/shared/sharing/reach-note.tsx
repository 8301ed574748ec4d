import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Address } from './use-address';

/** Warns that the address to hand out is not this page's own, or that nobody else can open it. */
export function ReachNote({ address, className }: { address: Address; className?: string }): ReactNode {
  const { url, reach } = address;
  const t = useTranslations();
  if (reach === 'here') return null;
  const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <p className={className}>
      {reach === 'elsewhere'
        ? t.rich('shared.otherAddress', { strong, here: location.host, there: url.host })
        : t.rich('shared.localOnly', { strong, code: (text) => <code className="font-bold">{text}</code> })}
    </p>
  );
}
