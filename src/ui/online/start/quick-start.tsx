'use client';

import type { ReactNode } from 'react';
import { ApiProvider } from '../../api/api-provider';
import { OpenLiveGameDocument, QuickMatchDocument } from '../../api/generated/graphql';
import { type Send, useSend } from '../../api/use-send';
import { readyGames } from '../id-set';
import { gamePath, isPaired } from '../outline';
import { StartForm, SubmitButton } from './start-form';

const FORM_ID = 'quick-start';

async function start(send: Send, way: FormDataEntryValue | null): Promise<string> {
  if (way === 'link') return gamePath((await send(OpenLiveGameDocument, { listed: false })).newLiveGame);
  const { quickMatch: game } = await send(QuickMatchDocument, {});
  if (isPaired(game)) readyGames.add(game.id);
  return way === 'cpu' && !isPaired(game) ? '/cpu' : gamePath(game);
}

function QuickStartForm(): ReactNode {
  const send = useSend();
  return (
    <StartForm id={FORM_ID} start={(fields) => start(send, fields.get('way'))}>
      <div className="flex flex-wrap gap-3 *:grow *:px-3">
        <SubmitButton variant="primary">Quick match</SubmitButton>
        <SubmitButton name="way" value="link">
          Invite a friend
        </SubmitButton>
      </div>
    </StartForm>
  );
}

export function QuickStart(): ReactNode {
  return (
    <ApiProvider>
      <QuickStartForm />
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
