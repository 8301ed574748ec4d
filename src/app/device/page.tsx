import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Device } from '@/ui/features/account/devices/device';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations())('account.devices.pageTitle'), robots: { index: false } };
}

export default async function DeviceRoute(props: QueryProps): Promise<ReactNode> {
  const { code, next } = await queryOf(props);
  return (
    <Words parts={['account', 'reasons', 'shared']}>
      <ApiProvider>
        <Device code={code} next={next} />
      </ApiProvider>
    </Words>
  );
}
