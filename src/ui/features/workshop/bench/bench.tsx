'use client';

import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Fault } from '@/lib/bots/fault';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import { useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { FaultText } from '../bot-facts';
import { changeDraft, type Draft, storedDraft } from './draft';
import { type Author, PublishForm } from './publish-form';
import { STARTERS, starterSource } from './starters';
import { Console, TestResults } from './test-results';
import { useTest } from './use-test';

// Loaded apart, so that not even a prefetch of this page brings CodeMirror into another.
const Editor = dynamic(async () => (await import('./editor')).Editor, { ssr: false });

interface BenchProps {
  author: Author | null;
  /** False when the site hosts no bots. */
  mayPublish: boolean;
  /** The bot that `?from=` names. */
  offered: Draft | null;
}

/** The editor with its test. */
export function Bench({ author, mayPublish, offered }: BenchProps): ReactNode {
  const t = useTranslations();
  const hydrated = useHydrated();
  const query = useSearchParams();
  const club = query.get('club') ?? undefined;
  const source = useStored(storedDraft).source ?? starterSource(t, STARTERS[0]);
  const [test, startTest] = useTest();
  const [starter, setStarter] = useState<Draft | null>(null);
  const [publishing, setPublishing] = useState(false);
  const [refused, setRefused] = useState<{ source: string; fault: Fault } | null>(null);
  const results = useRef<HTMLDivElement>(null);

  const next = starter ?? (query.has('from') ? offered : null);
  const outdated = test?.source !== source;
  const wasRefused = refused?.source === source;
  const fault = wasRefused ? refused.fault : !outdated && test.matches.at(-1)?.faults[0];

  function runTest(): void {
    setRefused(null);
    void startTest(source);
    // Where the results stand under the editor, they must come into view, with the buttons and any fault above them.
    if (matchMedia('(width < 64rem)').matches) results.current?.scrollIntoView({ behavior: 'smooth' });
  }

  return (
    <div className="grid gap-6 lg:grid-cols-[1fr_27rem]">
      <div className="flex min-w-0 flex-col overflow-clip rounded-2xl border-3 border-line bg-surface shadow-poster">
        <div
          role="group"
          aria-label={t('workshop.startFrom')}
          className="flex items-center gap-2 overflow-x-auto bg-blue px-3 py-2 whitespace-nowrap text-ink **:outline-ink"
        >
          <span aria-hidden className="font-display text-lg max-sm:hidden">
            {t('workshop.startFrom')}
          </span>
          {STARTERS.map((one) => (
            <button
              key={one}
              type="button"
              disabled={!hydrated}
              aria-pressed={source === starterSource(t, one)}
              onClick={() => setStarter({ source: starterSource(t, one), edited: false, name: '' })}
              className="min-h-9 cursor-pointer rounded-full border-2 border-ink bg-cream px-3 font-bold hover:bg-gold aria-pressed:bg-ink aria-pressed:text-cream max-sm:grow max-sm:px-2"
            >
              {t(`workshop.starters.${one}`)}
            </button>
          ))}
        </div>
        <div className="relative isolate h-[min(30rem,62svh)] grow border-t-3 border-line bg-ink text-cream scheme-dark *:absolute *:inset-0">
          <Editor
            source={source}
            onChange={(typed) => changeDraft({ source: typed, edited: true })}
            onRun={runTest}
            faultyLine={fault ? fault.line : null}
          />
        </div>
        <div className="sticky bottom-0 flex flex-col gap-3 border-t-3 border-line bg-surface p-3 pb-4">
          <div className="flex items-center gap-3">
            <Button
              variant="primary"
              icon="play"
              className="max-sm:grow sm:min-w-36"
              busy={test?.status === 'running'}
              onClick={runTest}
            >
              {t('workshop.test')}
            </Button>
            {mayPublish && (
              <Button className="max-sm:grow" onClick={() => setPublishing(true)}>
                {t('workshop.publish')}
              </Button>
            )}
            <p className="ms-auto text-end text-sm text-muted max-sm:hidden pointer-coarse:hidden">
              {t('workshop.keys')}
            </p>
          </div>
          {fault && (
            <Notice kind="error">
              {wasRefused && t('workshop.notPublished')} <FaultText fault={fault} />
            </Notice>
          )}
          {test?.status === 'failed' && <Notice kind="error">{t('workshop.engineFailed')}</Notice>}
        </div>
      </div>
      <div ref={results} className="grid min-w-0 scroll-mt-56 *:min-w-0">
        <TestResults test={test} outdated={outdated} />
      </div>
      <div className="min-w-0 empty:hidden lg:col-span-2">
        <Console matches={test?.matches ?? []} />
      </div>
      <Dialog open={publishing} onClose={() => setPublishing(false)} title={t('workshop.publishTitle')}>
        <PublishForm
          source={source}
          author={author}
          club={club}
          onFault={(met) => {
            setRefused({ source, fault: met });
            setPublishing(false);
          }}
        />
      </Dialog>
      {next && (
        <ReplaceDraft
          next={next}
          onDone={() => {
            setStarter(null);
            history.replaceState(null, '', hrefOf('/workshop', { club }));
          }}
        />
      )}
    </div>
  );
}

/** Puts `next` in the editor, and asks first if that would lose work. */
function ReplaceDraft({ next, onDone }: { next: Draft; onDone: () => void }): ReactNode {
  const t = useTranslations();
  const hydrated = useHydrated();
  const { edited, source } = useStored(storedDraft);
  const mustAsk = edited && source !== next.source;

  function replace(): void {
    storedDraft.set(next);
    onDone();
  }

  useEffect(() => {
    if (hydrated && !mustAsk) replace();
  });

  return (
    <Dialog open={mustAsk} onClose={onDone} title={t('workshop.replaceTitle')}>
      <p>{t('workshop.replaceWarning')}</p>
      <div className="mt-4 flex flex-wrap gap-3">
        <Button variant="danger" onClick={replace}>
          {t('workshop.replace')}
        </Button>
        <Button onClick={onDone}>{t('workshop.keepDraft')}</Button>
      </div>
    </Dialog>
  );
}
