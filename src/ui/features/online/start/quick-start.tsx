'use client';

import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { Progress } from '@/ui/shared/kit/progress';
import { OpenLiveGameDocument, QuickMatchDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Panel } from '@/ui/shared/kit/panel';
import { readyGames } from '../id-set';
import { gamePath } from '@/ui/shared/games/game-path';
import { isPaired } from '../outline';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';

const FORM_ID = 'quick-start';

export function QuickStart({ className }: { className?: string }): ReactNode {
  const t = useT();
  const invite = useAction(OpenLiveGameDocument);
  const match = useAction(QuickMatchDocument);
  const [way, setWay] = useState<FormDataEntryValue | null>(null);

  async function start(fields: FormData): Promise<string | null> {
    const chosen = fields.get('way');
    setWay(chosen);
    if (chosen === 'link') {
      const opened = await invite.send({ listed: false });
      return opened && gamePath(opened.newLiveGame);
    }
    const game = (await match.send({}))?.quickMatch;
    if (!game) return null;
    if (isPaired(game)) readyGames.add(game.id);
    return chosen === 'cpu' && !isPaired(game) ? '/cpu' : gamePath(game);
  }

  return (
    <StartForm id={FORM_ID} className={className} action={way === 'link' ? invite : match} start={start}>
      {way === 'cpu' && match.pending && <Progress />}
      <div className="flex flex-wrap gap-3 *:grow *:px-3">
        <SubmitButton variant="primary">{t('Quick match')}</SubmitButton>
        <SubmitButton name="way" value="link">
          {t('Invite a friend')}
        </SubmitButton>
      </div>
    </StartForm>
  );
}

/** The same across the home page, with the buttons level with the name field. */
export function QuickStartBar(): ReactNode {
  const t = useT();
  return (
    <Panel aria-label={t('Start an online game')} className="sm:py-4!">
      <QuickStart className="auto-cols-fr grid-flow-col items-start md:grid md:*:not-first:mt-7" />
    </Panel>
  );
}

/** One more button of the page's `QuickStart`: it asks for a match, and passes the wait against the CPU. */
export function WaitWithCpuButton(): ReactNode {
  const t = useT();
  return (
    <SubmitButton form={FORM_ID} name="way" value="cpu">
      {t('Play the CPU while you wait')}
    </SubmitButton>
  );
}
