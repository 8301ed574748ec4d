import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { BotPage } from '@/ui/features/workshop/league/bot-page';
import { botPath } from '@/ui/features/workshop/paths';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { BotPageDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { cursorIn, orFirstPage } from '@/ui/shared/lists/pager';
import { decodeSegment, queryOf, type RouteProps } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';

/** Cached so that the title and the page share one query. */
const loadBot = cache(async (name: string, after?: string, before?: string) => {
  const page = await serverQuery(BotPageDocument, { name, after, before })
    .catch(nullIfNotFound)
    .catch(orFirstPage(botPath(name), { after, before }));
  return page?.hostedBot ? { bot: page.hostedBot, hosted: page.botHosting } : notFound();
});

async function load(props: RouteProps<'bot'>): ReturnType<typeof loadBot> {
  const { after, before } = cursorIn(await queryOf(props));
  return loadBot(decodeSegment((await props.params).bot), after, before);
}

export async function generateMetadata(props: RouteProps<'bot'>): Promise<Metadata> {
  return { title: isolate((await load(props)).bot.user.name) };
}

export default async function HostedBotPage(props: RouteProps<'bot'>): Promise<ReactNode> {
  const [{ bot, hosted }, viewer] = await Promise.all([load(props), loadViewer()]);
  return <BotPage bot={bot} hosted={hosted} isOwn={bot.author.id === viewer?.user.id} />;
}
