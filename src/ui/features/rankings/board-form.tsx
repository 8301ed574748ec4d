'use client';

import { omit } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, type SubmitEvent, useLayoutEffect, useRef, useTransition } from 'react';
import { Button } from '@/ui/shared/kit/button';
import { NumberField, TextField } from '@/ui/shared/kit/fields';
import { Progress } from '@/ui/shared/kit/progress';
import type { Query } from '@/ui/shared/lists/query';
import { type Board, boardAddress, boardIn, MIN_GAMES, queryFor } from './board';

/** A GET form, so that it also works without scripts. */
export function BoardForm({ board }: { board: Board }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const form = useRef<HTMLFormElement>(null);
  const address = boardAddress(board);

  // Resets the fields when the address changes, as on Back. A new `key` would lose the focus.
  useLayoutEffect(() => {
    const fields = form.current;
    return () => fields?.reset();
  }, [address]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = boardIn(Object.fromEntries(new FormData(event.currentTarget)) as Query);
    startTransition(() => router.push(boardAddress(typed), { scroll: false }));
  }

  return (
    <form
      ref={form}
      role="search"
      onSubmit={submit}
      className="flex items-end gap-2 max-sm:[&_label]:text-sm"
    >
      {Object.entries(omit(queryFor(board), ['min', 'q'])).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {board.minGames && (
        <NumberField
          label={t('rankings.minimumGames')}
          name="min"
          min={MIN_GAMES.min}
          max={MIN_GAMES.max}
          defaultValue={board.minGames}
          className="w-20 shrink-0 sm:w-36"
        />
      )}
      <TextField
        label={t('rankings.findAPlayer')}
        type="search"
        name="q"
        placeholder={t('rankings.name')}
        maxLength={100}
        defaultValue={board.search}
        className="grow lg:basis-64"
      />
      <Button type="submit" className="mb-0.5">
        {t('rankings.search')}
      </Button>
      {pending && <Progress />}
    </form>
  );
}
