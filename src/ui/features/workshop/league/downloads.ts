import type { ApolloClient } from '@apollo/client';
import { strToU8, zipSync } from 'fflate';
import { HOUSE } from '@/lib/house/roster';
import type { Translate } from '@/lib/words/catalogue';
import {
  BotScoresDocument,
  ClubBotsDocument,
  type ClubBotsQuery,
  type PagerFragment,
} from '@/ui/shared/api/generated/graphql';
import { saveCsv, saveFile } from '@/ui/shared/kit/save-file';

async function allPages<Node>(
  read: (after: string | null) => Promise<{ nodes: Node[]; pageInfo: PagerFragment } | undefined>,
  after: string | null = null,
): Promise<Node[]> {
  const { nodes = [], pageInfo } = (await read(after)) ?? {};
  return pageInfo?.hasNextPage ? [...nodes, ...(await allPages(read, pageInfo.endCursor))] : nodes;
}

function botsOf(client: ApolloClient, club: string): Promise<ClubBotsQuery['botLeague']['nodes']> {
  return allPages(async (after) => {
    const { data } = await client.query({
      query: ClubBotsDocument,
      variables: { club, after },
      fetchPolicy: 'no-cache',
    });
    return data?.botLeague;
  });
}

/** A bot's net rounds, by opponent. */
async function netsOf(client: ApolloClient, name: string): Promise<Map<string, number>> {
  const results = await allPages(async (after) => {
    const { data } = await client.query({
      query: BotScoresDocument,
      variables: { name, after },
      fetchPolicy: 'no-cache',
    });
    return data?.hostedBot?.results;
  });
  return new Map(results.map(({ opponent, won, lost }) => [opponent.name, won - lost]));
}

/** A row for each bot, with its net rounds against each opponent. */
export async function downloadCrossTable(client: ApolloClient, club: string, t: Translate): Promise<void> {
  const bots = await botsOf(client, club);
  const opponents = [...bots.map(({ user }) => user), ...HOUSE].map(({ name }) => name);
  const headings = [
    t('workshop.rank'),
    t('workshop.bot'),
    t('workshop.author'),
    t('workshop.mean'),
    t('workshop.worst'),
  ];
  const rows = [];
  for (const { rank, user, authorName, meanNet, worstNet } of bots) {
    const nets = await netsOf(client, user.name);
    rows.push([
      rank,
      user.name,
      authorName,
      meanNet,
      worstNet,
      ...opponents.map((name) => nets.get(name) ?? null),
    ]);
  }
  await saveCsv([[...headings, ...opponents], ...rows], 'roshambo-league.csv');
}

export async function downloadSources(client: ApolloClient, club: string): Promise<void> {
  const bots = await botsOf(client, club);
  // The id keeps apart two names that differ only in what a file's name cannot hold.
  const files = bots.map(({ user, authorName, source }) => {
    const name = `${authorName} - ${user.name}`.replace(/^\.|[^\p{L}\p{M}\p{N} .-]/gu, '_');
    return [`${name} (${user.id}).js`, strToU8(source ?? '')] as const;
  });
  saveFile(new Blob([zipSync(Object.fromEntries(files))], { type: 'application/zip' }), 'roshambo-bots.zip');
}
