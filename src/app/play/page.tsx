import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { housePlayerKeyed } from '@/lib/house/roster';
import { CpuGame } from '@/ui/features/local/cpu-game';
import { Page } from '@/ui/shared/kit/page';
import { loadBeaten } from '@/ui/shared/ladder/load-beaten';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('ladder.title');

export default async function PlayPage(props: QueryProps): Promise<ReactNode> {
  const [t, { against }, onAccount] = await Promise.all([getTranslations(), queryOf(props), loadBeaten()]);
  const key = housePlayerKeyed(against)?.key;
  return (
    <Words parts={['habits', 'ladder', 'local', 'ring']}>
      <Page title={t('ladder.title')} hideTitle>
        <CpuGame key={key} atOnce against={key} onAccount={onAccount} />
      </Page>
    </Words>
  );
}
