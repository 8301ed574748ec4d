'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { MAX_BOTS } from '@/lib/bots/limits';
import { isolate } from '@/lib/isolate';
import {
  DeleteBotDocument,
  EnterBotDocument,
  type OwnBotFragment,
  WithdrawBotDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { CodeField } from '@/ui/shared/forms/code-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { DialogButton } from '@/ui/shared/kit/dialog';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink, LeaguePlace } from '../bot-facts';
import { startFromPath } from '../paths';
import { Refresh } from '../refresh';

export function OwnBots({ bots }: { bots: OwnBotFragment[] }): ReactNode {
  const t = useTranslations();
  if (bots.length === 0) return null;
  return (
    <Panel
      title={t('workshop.yourBots')}
      actions={
        <span className="text-muted">{t('workshop.botCount', { count: bots.length, max: MAX_BOTS })}</span>
      }
    >
      {bots.some(({ pending }) => pending > 0) && <Refresh busy />}
      <ul className="divide-y-2 divide-line/15">
        {bots.map((bot) => (
          <li key={bot.user.id} className="flex flex-wrap items-center gap-3 py-3">
            <BotFace name={bot.user.name} className="size-12" />
            <div className="min-w-0 grow basis-48">
              <BotLink name={bot.user.name} className="text-lg" />
              <p className="text-muted">
                {t('workshop.version', { version: bot.version })} ·{' '}
                {bot.club ? <Name>{bot.club.name}</Name> : t('workshop.siteLeague')} ·{' '}
                <LeaguePlace bot={bot} />
              </p>
            </div>
            <BotActions name={bot.user.name} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function BotActions({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-wrap gap-2 gap-y-3">
      <LinkButton size="small" href={startFromPath(name)}>
        {t('workshop.edit')}
      </LinkButton>
      <DialogButton
        opener={{ size: 'small', children: t('workshop.enterTournament') }}
        title={t('workshop.enterTitle', { name: isolate(name) })}
      >
        {() => <EntryForm name={name} />}
      </DialogButton>
      <Confirm
        opener={{ size: 'small', children: t('workshop.delete') }}
        title={t('workshop.deleteTitle', { name: isolate(name) })}
        mutation={DeleteBotDocument}
        given={{ name }}
        submit={t('workshop.delete')}
      >
        <p>{t('workshop.deleteWarning')}</p>
      </Confirm>
    </div>
  );
}

function EntryForm({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const [code, setCode] = useState<string | null>(null);
  if (code)
    return (
      <ChangeForm
        key={code}
        mutation={WithdrawBotDocument}
        given={{ name, code }}
        submit={t('workshop.withdraw')}
        variant="secondary"
        onDone={() => setCode(null)}
        beside={
          <LinkButton variant="primary" href={tournamentPath(code)} className="order-first">
            {t('shared.watch')}
          </LinkButton>
        }
      >
        <Notice kind="success">{t('workshop.entered')}</Notice>
      </ChangeForm>
    );
  return (
    <ChangeForm
      mutation={EnterBotDocument}
      given={{ name }}
      submit={t('workshop.enter')}
      onDone={({ enterBot }) => setCode(enterBot.code)}
    >
      <CodeField label={t('workshop.tournamentCode')} />
    </ChangeForm>
  );
}
