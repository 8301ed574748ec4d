import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DeviceSignIn } from '@/ui/features/account/device-sign-in';
import { localPath } from '@/ui/features/account/local-path';
import { ApiError, keepRefusal } from '@/ui/shared/api/api-error';
import { inWords } from '@/ui/shared/api/explain';
import { DeviceCodeUserDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations())('account.devices.pageTitle'), robots: { index: false } };
}

/** The page that the second device opens, with the code in its address or still to be typed. */
export default async function DeviceRoute(props: QueryProps): Promise<ReactNode> {
  const [t, { code, next }] = await Promise.all([getTranslations(), queryOf(props)]);
  const answer = code ? await serverQuery(DeviceCodeUserDocument, { code }).catch(keepRefusal) : undefined;
  const found =
    answer instanceof ApiError ? { problem: inWords(t, answer).message } : { owner: answer?.deviceCodeUser };
  return (
    <Words parts={['account', 'reasons', 'shared']}>
      <ApiProvider>
        <DeviceSignIn code={code} next={localPath(next)} {...found} />
      </ApiProvider>
    </Words>
  );
}
