import type { ReactNode } from 'react';
import { useT } from '#words';
import type { Address } from './use-address';

export function ReachNote({
  address: { url, reach },
  className,
}: {
  address: Address;
  className?: string;
}): ReactNode {
  const t = useT();
  if (reach === 'here') return null;
  const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <p className={className}>
      {reach === 'elsewhere'
        ? t.rich('<strong>Phones cannot reach {here}.</strong> They use {there}.', {
            strong,
            here: location.host,
            there: url.host,
          })
        : t.rich(
            '<strong>This link works on this computer only.</strong> To play someone on your network, restart Roshambo with <code>HOST=0.0.0.0</code> and send a link from the network address that it prints.',
            { strong, code: (text) => <code className="font-bold">{text}</code> },
          )}
    </p>
  );
}
