import clsx from 'clsx';
import { sortBy } from 'es-toolkit';
import { useLocale, useTranslations } from 'next-intl';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Link } from '@/ui/shared/kit/link';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { TONES } from '@/ui/shared/kit/tones';
import FILES from '@/ui/shared/manual/generated/files.json';
import PAGES from '@/ui/shared/manual/generated/pages.json';
import './prose.css';

const GUIDES = [
  { name: 'write-a-bot', tone: TONES.gold, title: 'manual.writeTitle', line: 'manual.writeLine' },
  { name: 'workshop', tone: TONES.red, title: 'manual.workshopTitle', line: 'manual.workshopLine' },
  { name: 'api', tone: TONES.blue, title: 'manual.apiTitle', line: 'manual.apiLine' },
] as const;

const OTHER_PAGES = sortBy(
  PAGES.filter((page) => !GUIDES.some(({ name }) => name === page.name)),
  ['title'],
);
const DOWNLOADS = FILES.map(({ name }) => name).filter((name) => !name.endsWith('.png'));

export function Contents({ site }: { site: string }): ReactNode {
  const t = useTranslations();
  const commands = `curl -O ${site}/docs/files/bot.py\nexport ROSHAMBO_URL=${site}\npython3 bot.py --ladder`;
  return (
    <Page
      title={t('manual.title')}
      lead={t('manual.lead')}
      actions={
        <>
          <LinkButton href="/workshop" variant="primary">
            {t('manual.toWorkshop')}
          </LinkButton>
          <LinkButton href="/explorer">{t('manual.toExplorer')}</LinkButton>
        </>
      }
    >
      <ul className="grid gap-4 md:grid-cols-3">
        {GUIDES.map(({ name, tone, title, line }) => (
          <li key={name}>
            <Link
              href={`/docs/${name}`}
              className={clsx(
                'block h-full rounded-2xl border-3 bg-[repeating-conic-gradient(at_100%_100%,#fff3_0_7.5deg,#fff0_0_15deg)] p-4 shadow-poster transition-transform hover:-translate-y-1 sm:p-6',
                tone,
              )}
            >
              <h2 className="font-display text-3xl">{t(title)}</h2>
              <p className="mt-1 font-semibold">{t(line)}</p>
            </Link>
          </li>
        ))}
      </ul>
      <div className="grid gap-6 lg:grid-cols-2">
        <Panel title={t('manual.files')}>
          <div className="prose">
            <p>{t('manual.filesLine')}</p>
            <pre tabIndex={0}>
              <code>{commands}</code>
            </pre>
          </div>
          <ul className="mt-4 flex flex-wrap gap-x-5 gap-y-2 font-mono">
            {DOWNLOADS.map((name) => (
              <li key={name}>
                <a href={`/docs/files/${name}`} className="link">
                  {name}
                </a>
              </li>
            ))}
          </ul>
        </Panel>
        <Panel title={t('manual.more')}>
          <ul lang="en" className="gap-6 sm:columns-2">
            {OTHER_PAGES.map(({ name, title }) => (
              <li key={name} className="py-1.5">
                <Link href={`/docs/${name}`} className="link">
                  {title}
                </Link>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}

type Entry = (typeof PAGES)[number];

export function pageCalled(wanted: string): Entry {
  return PAGES.find(({ name }) => name === wanted) ?? notFound();
}

/** The HTML is made at build time from the project's own Markdown, and holds nothing of any user's. */
export function ManualPage({ page }: { page: Entry }): ReactNode {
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
