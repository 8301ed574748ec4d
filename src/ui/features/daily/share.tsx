import clsx from 'clsx';
import { noop } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { squaresOf } from '@/lib/daily/puzzle';
import { outcomeOf, type Throws } from '@/lib/daily/rules';
import { Button } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { Announcer } from '@/ui/shared/kit/notice';
import { MARKS } from './board';

export function Share({ heading, rounds }: { heading: string; rounds: readonly Throws[] }): ReactNode {
  const t = useTranslations();
  const shown = useRef<HTMLDivElement>(null);
  const [copied, setCopied] = useState(false);
  const squares = squaresOf(rounds);
  const url = `${location.origin}/today`;

  function copy(): void {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    // Unlike `navigator.clipboard`, this also works over plain http, as on a home network.
    setCopied(document.execCommand('copy'));
  }

  const text = [heading, squares, url].join('\n');
  return (
    <>
      <div
        ref={shown}
        className="rounded-xl bg-sunken p-2 text-sm wrap-anywhere select-all"
        onCopy={(event) => {
          // The squares on the page are drawn, as not every system has a font for the real ones.
          event.preventDefault();
          event.clipboardData.setData('text/plain', text);
        }}
      >
        <p className="font-bold">{heading}</p>
        <p aria-hidden className="my-1 flex gap-0.5">
          {rounds.map((round, index) => (
            <span
              key={index}
              className={clsx(
                'aspect-square flex-1 rounded-xs border border-line',
                MARKS[outcomeOf(round)].fill,
              )}
            />
          ))}
        </p>
        <p>{url}</p>
      </div>
      <div className="flex flex-wrap gap-3 *:grow">
        <Button variant="primary" onClick={copy}>
          {copied && <Icon name="check" />}
          {t(copied ? 'daily.copied' : 'daily.copy')}
        </Button>
        {'share' in navigator && (
          // Closing the sheet is a rejection.
          <Button onClick={() => void navigator.share({ text }).catch(noop)}>{t('daily.share')}</Button>
        )}
      </div>
      <Announcer>{copied && t('daily.copied')}</Announcer>
    </>
  );
}
