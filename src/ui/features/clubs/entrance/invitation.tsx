// No client component of its own, so that a guest on a slow phone can join as soon as the page shows.
import { attempt } from 'es-toolkit';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { parseCode } from '@/lib/tournament/code';
import { ApiError, keepRefusal } from '@/ui/shared/api/api-error';
import { inWords } from '@/ui/shared/api/explain';
import { ClubInvitationDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { NameField, refusalIn } from '@/ui/shared/forms/name-field';
import { clubPath } from '@/ui/shared/games/game-path';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import type { Query } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { Banner } from '../banner';

/** Cached so that the title and the page share one query. */
const loadInvitation = cache((code: string) =>
  serverQuery(ClubInvitationDocument, { code }).catch(keepRefusal),
);

/** Links in chats often end in stray punctuation. */
function codeIn(segment: string): string {
  const typed = (attempt(() => decodeURIComponent(segment))[1] ?? segment).replace(/[.,!)]+$/, '');
  return parseCode(typed) ?? typed;
}

export async function invitationMetadata(segment: string): Promise<Metadata> {
  const [t, answer] = await Promise.all([getTranslations(), loadInvitation(codeIn(segment))]);
  const name = answer instanceof ApiError ? undefined : answer.clubInvitation?.clubName;
  return {
    title: name ? isolate(name) : t('clubs.joinOne'),
    description: t('clubs.invitationPitch'),
    robots: { index: false },
  };
}

export async function Invitation({ segment, query }: { segment: string; query: Query }): Promise<ReactNode> {
  const code = codeIn(segment);
  const [t, viewer, answer] = await Promise.all([getTranslations(), loadViewer(), loadInvitation(code)]);
  if (answer instanceof ApiError)
    return (
      <Page title={t('clubs.title')} narrow>
        <Notice kind="warning">{inWords(t, answer).message}</Notice>
        <CodeForm title={t('clubs.joinOne')} action="/join" />
      </Page>
    );

  const { clubName = '', memberCount = 0, clubId } = answer.clubInvitation ?? {};
  if (clubId) redirect(clubPath(clubId));
  const path = `/join/${code}`;
  return (
    <div className="flex flex-col gap-5">
      <Banner name={clubName}>{t('clubs.memberCount', { count: memberCount })}</Banner>
      <Panel title={t('clubs.invited')} className="mx-auto w-full max-w-xl">
        <form method="post" action={path} className="flex flex-col gap-4">
          <NameField
            signedIn={Boolean(viewer)}
            defaultValue={query.name ?? viewer?.user.name}
            closed={!viewer && !answer.signUpsOpen}
            problem={refusalIn(t, query)}
            returnTo={path}
          />
          <Button type="submit" variant="primary" size="large">
            {t('clubs.joinClub')}
          </Button>
        </form>
      </Panel>
    </div>
  );
}
