import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ApiError, keepRefusal } from '@/ui/shared/api/api-error';
import { inWords } from '@/ui/shared/api/explain';
import { DeviceCodeUserDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { localPath } from '../local-path';
import { DeviceSignIn } from './device-sign-in';

/** The page that the second device opens, with the code in its address or still to be typed. */
export async function Device({ code, next }: { code?: string; next?: string }): Promise<ReactNode> {
  const t = await getTranslations();
  const answer = code ? await serverQuery(DeviceCodeUserDocument, { code }).catch(keepRefusal) : undefined;
  const refused = answer instanceof ApiError;
  return (
    <DeviceSignIn
      code={code}
      owner={refused ? undefined : answer?.deviceCodeUser}
      problem={refused ? inWords(t, answer).message : undefined}
      next={localPath(next) ?? undefined}
    />
  );
}
