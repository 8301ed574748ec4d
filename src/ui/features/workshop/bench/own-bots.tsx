import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MAX_BOTS } from '@/lib/bots/limits';
import type { OwnBotFragment } from '@/ui/shared/api/generated/graphql';
import { LinkButton } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink } from '../bot-link';
import { startFromPath } from '../paths';
import { Refresh } from '../refresh';
import { Standing } from '../standing';
import { DeleteBot, EnterTournament } from './bot-actions';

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
                {bot.club ? <Name>{bot.club.name}</Name> : t('workshop.siteLeague')} · <Standing bot={bot} />
              </p>
            </div>
            <div className="flex flex-wrap gap-2 gap-y-3">
              <LinkButton size="small" href={startFromPath(bot.user.name)} prefetch={false}>
                {t('workshop.edit')}
              </LinkButton>
              <EnterTournament name={bot.user.name} />
              <DeleteBot name={bot.user.name} />
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
