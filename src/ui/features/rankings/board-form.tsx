'use client';

import { omit } from 'es-toolkit';
import { useRouter } from 'next/navigation';
import { type ReactNode, type SubmitEvent, useLayoutEffect, useRef, useTransition } from 'react';
import { useT } from '#words';
import type { Query } from '@/ui/shared/lists/query';
import { Progress } from '@/ui/shared/kit/progress';
import { Button } from '@/ui/shared/kit/button';
import { NumberField, TextField } from '@/ui/shared/kit/fields';
import { type Board, boardAddress, boardIn, MIN_GAMES, queryFor } from './board';

/** A plain GET form, which scripts only make quicker. */
export function BoardForm({ board }: { board: Board }): ReactNode {
  const t = useT();
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const form = useRef<HTMLFormElement>(null);
  const address = boardAddress(board);

  // On leaving an address, as by Back, the fields follow. A new key would do it too, but lose the focus.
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
      className="flex flex-wrap items-end gap-2 lg:flex-nowrap"
    >
      {Object.entries(omit(queryFor(board), ['min', 'q'])).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {board.minGames && (
        <NumberField
          label={t('Minimum games')}
          name="min"
          min={MIN_GAMES.min}
          max={MIN_GAMES.max}
          defaultValue={board.minGames}
          className="w-full sm:w-36"
        />
      )}
      <TextField
        label={t('Find a player')}
        type="search"
        name="q"
        dir="auto"
        placeholder={t('Start of a name')}
        autoComplete="off"
        maxLength={100}
        defaultValue={board.search}
        className="grow basis-40 lg:basis-64"
      />
      <Button type="submit" className="mb-0.5">
        {t('Search')}
      </Button>
      {pending && <Progress />}
    </form>
  );
}
