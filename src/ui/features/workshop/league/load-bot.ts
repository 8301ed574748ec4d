import { attempt } from 'es-toolkit';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { BotPageDocument, type BotPageQuery } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { orFirstPage } from '@/ui/shared/lists/pager';
import { botPath } from '../paths';

export type Bot = NonNullable<BotPageQuery['hostedBot']>;

/** Takes the name as it stands in the address. The title and the page share one answer. */
export const loadBot = cache(
  async (segment: string, after?: string): Promise<{ bot: Bot; hosted: boolean }> => {
    // Next passes a segment now encoded, now decoded. No name holds "%", so decoding twice is harmless.
    const name = attempt(() => decodeURIComponent(segment))[1] ?? segment;
    const page = await serverQuery(BotPageDocument, { name, after })
      .catch(nullIfNotFound)
      .catch(orFirstPage(botPath(name), { after }));
    return page?.hostedBot ? { bot: page.hostedBot, hosted: page.botHosting } : notFound();
  },
);
