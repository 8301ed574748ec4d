import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Footer } from '@/ui/site/footer';
import { Header } from '@/ui/site/header';
import { loadViewer } from '@/ui/viewer/load-viewer';
import { ViewerProvider } from '@/ui/viewer/viewer-provider';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'Roshambo: rock, paper, scissors', template: '%s · Roshambo' },
  description: 'Play rock-paper-scissors with a friend on one keyboard, against the CPU or online.',
};

// Each response carries its own Content-Security-Policy nonce, so no page can be built ahead.
export const dynamic = 'force-dynamic';

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <html lang="en">
      <body className="mx-auto flex min-h-svh max-w-6xl flex-col px-3 sm:px-6">
        <ViewerProvider viewer={await loadViewer()}>
          <Header />
          <main id="main" className="grow">
            {children}
          </main>
          <Footer />
        </ViewerProvider>
      </body>
    </html>
  );
}
