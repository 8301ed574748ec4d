import clsx from 'clsx';
import { sortBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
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
