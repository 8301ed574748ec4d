import type { ReactNode } from 'react';
import { useT } from '#words';
import { spacedCode } from '@/lib/tournament/code';
import type { RoomFragment } from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { InviteLink } from '@/ui/shared/sharing/invite-link';
import { StartButton } from '../start-button';

/** What a host needs before the start: the ways in, and Start. */
export function Doorway({ room: { code, entrantCount } }: { room: RoomFragment }): ReactNode {
  const t = useT();
  return (
    <Panel className="flex flex-col gap-4">
      <p className="text-center">
        <span className="block font-bold">{t('Code')}</span>
        <span data-testid="code" className="font-display text-6xl tracking-wider whitespace-nowrap">
          {spacedCode(code)}
        </span>
      </p>
      <ScreenLink code={code} />
      <InviteLink path={tournamentPath(code)} label={t('Or send this link')} />
      <StartButton code={code} entrantCount={entrantCount} />
    </Panel>
  );
}

export function ScreenLink({ code }: { code: string }): ReactNode {
  const t = useT();
  return (
    <LinkButton href={`${tournamentPath(code)}/screen`} target="_blank" prefetch={false}>
      {t('Open the big screen')}
    </LinkButton>
  );
}
