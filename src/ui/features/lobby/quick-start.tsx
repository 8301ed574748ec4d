'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { nextToBeat } from '@/lib/house/ladder';
import { HOUSE } from '@/lib/house/roster';
import { OpenLiveGameDocument, QuickMatchDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { readyGames } from '@/ui/shared/games/attention';
import { gamePath } from '@/ui/shared/games/game-path';
import { isPaired } from '@/ui/shared/games/outline';
import { PlayHouse, useBeatenHouse } from '@/ui/shared/games/play-house';
import { Badge } from '@/ui/shared/kit/badge';
import { Icon } from '@/ui/shared/kit/icon';
import { Spinner } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { Progress } from '@/ui/shared/kit/progress';
import { TONES } from '@/ui/shared/kit/tones';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name } from '@/ui/shared/players/name';

const FORM_ID = 'quick-start';

export function QuickStart(): ReactNode {
  const t = useTranslations();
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
    <StartForm id={FORM_ID} action={way === 'link' ? invite : match} start={start}>
      {way === 'cpu' && match.pending && <Progress />}
      <div className="flex flex-wrap gap-3 *:grow *:px-3">
        <SubmitButton variant="primary">{t('lobby.quickMatch')}</SubmitButton>
        <SubmitButton name="way" value="link">
          {t('lobby.inviteAFriend')}
        </SubmitButton>
      </div>
    </StartForm>
  );
}

/** Submits the page's `QuickStart` from outside it: asks for a match, and opens the CPU's page for the wait. */
export function WaitWithCpuButton(): ReactNode {
  const t = useTranslations();
  return (
    <SubmitButton form={FORM_ID} name="way" value="cpu">
      {t('lobby.playWhileWaiting')}
    </SubmitButton>
  );
}

export function HouseLadder(): ReactNode {
  const t = useTranslations();
  const beaten = useBeatenHouse();
  const next = nextToBeat(beaten);
  return (
    <Panel
      title={t('ladder.title')}
      actions={
        <Badge tone={next ? 'plain' : 'green'}>
          {t('lobby.beatenCount', { count: beaten.length, total: HOUSE.length })}
        </Badge>
      }
    >
      <ol className="grid gap-3 md:grid-cols-5">
        {HOUSE.map((player) => (
          <li key={player.key} className="grid">
            <PlayHouse player={player}>
              {({ busy, ...button }) => (
                <button
                  type="button"
                  aria-busy={busy}
                  {...button}
                  className={clsx(
                    'group relative flex cursor-pointer items-center gap-3 rounded-xl border-3 p-3 text-left shadow-button transition-transform hover:-translate-y-1 disabled:pointer-events-none disabled:opacity-55 md:flex-col md:text-center',
                    TONES[player === next ? 'gold' : 'plain'],
                  )}
                >
                  <HouseFace
                    player={player}
                    className="size-14 transition-transform group-hover:-rotate-6 md:size-20"
                  />
                  <span className="min-w-0">
                    <span className="block font-display text-xl">
                      <Name>{player.name}</Name> {busy && <Spinner />}
                    </span>{' '}
                    <span className="block text-sm/tight">{t(`ladder.lines.${player.key}`)}</span>
                  </span>{' '}
                  {beaten.includes(player.name) && (
                    <Badge tone="green" className="absolute -top-3 -right-2 rotate-6">
                      <Icon name="check" />
                      {t('ladder.beaten')}
                    </Badge>
                  )}
                </button>
              )}
            </PlayHouse>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
