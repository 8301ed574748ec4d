import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { BotPage } from '@/ui/features/workshop/league/bot-page';
import { loadBot } from '@/ui/features/workshop/league/load-bot';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';

interface Props extends QueryProps {
  params: Promise<{ bot: string }>;
}

async function load(props: Props): ReturnType<typeof loadBot> {
  return loadBot((await props.params).bot, (await queryOf(props)).after || undefined);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: isolate((await load(props)).bot.user.name) };
}

export default async function HostedBotPage(props: Props): Promise<ReactNode> {
  const [{ bot, hosted }, viewer] = await Promise.all([load(props), loadViewer()]);
  return <BotPage bot={bot} hosted={hosted} isOwn={bot.author.id === viewer?.user.id} />;
}
