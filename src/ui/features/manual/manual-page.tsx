import { useLocale, useTranslations } from 'next-intl';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/ui/shared/kit/link';
import { Panel } from '@/ui/shared/kit/panel';
import PAGES from '@/ui/shared/manual/generated/pages.json';
import './prose.css';

type Page = (typeof PAGES)[number];

export function pageCalled(wanted: string): Page {
  return PAGES.find(({ name }) => name === wanted) ?? notFound();
}

/** The HTML is made at build time from the project's own Markdown, and holds nothing of any user's. */
export function ManualPage({ page }: { page: Page }): ReactNode {
  const t = useTranslations();
  const language = useLocale();
  return (
    <div className="grid items-start gap-4 pt-2 sm:pt-4 lg:grid-cols-[14rem_1fr] lg:gap-6">
      <nav
        aria-label={t('manual.onThisPage')}
        className="min-w-0 lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto lg:p-1.5"
      >
        <Link href="/docs" className="font-display text-2xl hover:underline">
          <span aria-hidden>← </span>
          {t('manual.title')}
        </Link>
        {language !== 'en' && <p className="text-sm text-muted">{t('manual.inEnglish')}</p>}
        <ul
          lang="en"
          className="mt-2 flex gap-1.5 whitespace-nowrap max-lg:overflow-x-auto max-lg:pb-2 lg:flex-col lg:gap-0 lg:whitespace-normal"
        >
          {page.sections.map(({ id, html }) => (
            <li key={id}>
              <a
                href={`#${id}`}
                className="block rounded-lg px-2.5 py-1.5 font-semibold hover:bg-sunken focus-visible:-outline-offset-2 max-lg:bg-sunken"
                dangerouslySetInnerHTML={{ __html: html }}
              />
            </li>
          ))}
        </ul>
      </nav>
      <Panel>
        <article lang="en" className="prose" dangerouslySetInnerHTML={{ __html: page.html }} />
      </Panel>
    </div>
  );
}
