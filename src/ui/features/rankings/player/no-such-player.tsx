import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Page } from '@/ui/shared/kit/page';

export function NoSuchPlayer(): ReactNode {
  return (
    <Page title="No such player" narrow>
      <Empty
        title="Nobody goes by that name"
        actions={
          <LinkButton href="/leaderboard" variant="primary">
            Search the leaderboard
          </LinkButton>
        }
      >
        Check the spelling. The account may also have been renamed or deleted.
      </Empty>
    </Page>
  );
}
