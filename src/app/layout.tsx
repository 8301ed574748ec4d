import type { Metadata } from 'next';
import { getLocale, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AccountNotices } from '@/ui/features/account/account-notices';
import { ViewerBadge } from '@/ui/features/account/viewer-badge';
import { LazyNotices } from '@/ui/features/lobby/lazy-notices';
import { RefusedNotice } from '@/ui/shared/api/refused-notice';
import { siteUrl } from '@/ui/shared/api/site-url';
import { Footer } from '@/ui/shared/site/footer';
import { Header } from '@/ui/shared/site/header';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { ViewerProvider } from '@/ui/shared/viewer/viewer-provider';
import { Words } from '@/ui/shared/words/words';
import './globals.css';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  return {
    metadataBase: await siteUrl(),
    title: { default: t('frame.siteTitle'), template: '%s · Roshambo' },
    description: t('frame.siteDescription'),
    // Each page's own title and description fill in the rest.
    openGraph: { siteName: 'Roshambo', type: 'website' },
  };
}

// Each response carries its own Content-Security-Policy nonce, so no page can be built ahead.
export const dynamic = 'force-dynamic';

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [viewer, locale] = await Promise.all([loadViewer(), getLocale()]);
  return (
    <html lang={locale}>
      <body className="mx-auto flex min-h-svh max-w-6xl flex-col px-3 sm:px-6">
        {/* Only those who are signed in get notices. */}
        <Words parts={viewer ? ['notices', 'reasons', 'shared', 'situations'] : []}>
          <ViewerProvider viewer={viewer ?? null}>
            <Header>
              <ViewerBadge />
            </Header>
            {viewer !== undefined && <AccountNotices />}
            {!viewer?.user.suspended && <LazyNotices />}
            <main id="main" className="grow outline-none">
              {children}
            </main>
            <Footer />
            <RefusedNotice />
          </ViewerProvider>
        </Words>
      </body>
    </html>
  );
}
