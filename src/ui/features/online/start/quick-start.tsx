'use client';

import type { ReactNode } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { OpenLiveGameDocument, QuickMatchDocument } from '@/ui/shared/api/generated/graphql';
import { type Send, useSend } from '@/ui/shared/api/use-send';
import { Panel } from '@/ui/shared/kit/panel';
import { readyGames } from '../id-set';
import { gamePath } from '@/ui/shared/games/game-path';
import { isPaired } from '../outline';
import { StartForm, SubmitButton } from './start-form';

const FORM_ID = 'quick-start';

async function start(send: Send, way: FormDataEntryValue | null): Promise<string> {
  if (way === 'link') return gamePath((await send(OpenLiveGameDocument, { listed: false })).newLiveGame);
  const { quickMatch: game } = await send(QuickMatchDocument, {});
  if (isPaired(game)) readyGames.add(game.id);
  return way === 'cpu' && !isPaired(game) ? '/cpu' : gamePath(game);
}

export function QuickStart({ className }: { className?: string }): ReactNode {
  const send = useSend();
  return (
    <StartForm id={FORM_ID} className={className} start={(fields) => start(send, fields.get('way'))}>
      <div className="flex flex-wrap gap-3 *:grow *:px-3">
        <SubmitButton variant="primary">Quick match</SubmitButton>
        <SubmitButton name="way" value="link">
          Invite a friend
        </SubmitButton>
      </div>
    </StartForm>
  );
}

/** The same across the home page, with the buttons level with the name field. */
export function QuickStartBar(): ReactNode {
  return (
    <ApiProvider>
      <Panel aria-label="Start an online game" className="sm:py-4!">
        <QuickStart className="auto-cols-fr grid-flow-col items-start md:grid md:*:not-first:mt-7" />
      </Panel>
    </ApiProvider>
  );
}

/** One more button of the page's `QuickStart`: it asks for a match, and passes the wait against the CPU. */
export function WaitWithCpuButton(): ReactNode {
  return (
    <SubmitButton form={FORM_ID} name="way" value="cpu">
      Play the CPU while you wait
    </SubmitButton>
  );
}
