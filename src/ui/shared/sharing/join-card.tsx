import type { ReactNode } from 'react';
import { QrCode } from '@/ui/shared/sharing/qr-code';
import { useAddress } from '@/ui/shared/sharing/use-address';
import { CodeSticker } from './code-sticker';

interface JoinCardProps {
  code: string;
  path: string;
  title: string;
  children: ReactNode;
}

/** A QR code, a code and an address for a big screen, small enough to stay there during play. */
export function JoinCard({ code, path, title, children }: JoinCardProps): ReactNode {
  const url = useAddress(path)?.url;
  return (
    <div className="flex h-42 shrink-0 items-center gap-5 overflow-clip rounded-3xl border-4 border-ink bg-cream pr-5 text-ink shadow-poster">
      {url && <QrCode url={url.href} className="aspect-square h-full shrink-0 border-none" />}
      <div className="flex min-w-0 grow flex-col gap-1">
        <div className="flex items-center justify-between gap-4 font-display">
          <p className="text-4xl/none">{title}</p>
          <CodeSticker code={code} className="text-4xl/tight whitespace-nowrap" />
        </div>
        <p translate="no" className="text-2xl/tight font-extrabold wrap-anywhere">
          {url && url.host + url.pathname}
        </p>
        <p className="text-xl/tight">{children}</p>
      </div>
    </div>
  );
}
