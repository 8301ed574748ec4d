import { highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Fault } from '@/lib/bots/fault';
import { LEAGUE_SIZE } from '@/lib/bots/limits';
import { housePlayerCalled } from '@/lib/house/roster';
import type { BotMatchFragment, BotPageQuery } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { Pager } from '@/ui/shared/lists/pager';
import { hrefOf } from '@/ui/shared/lists/query';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name, nameTag } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink, FaultText, Lead, MatchProgress } from '../bot-facts';
import { CODE_COLOURS } from '../code-colours';
import { botPath, leaguePath, startFromPath } from '../paths';
import { Refresh } from '../refresh';
import { LuckNote, Result } from '../result';

interface BotPageProps {
  bot: NonNullable<BotPageQuery['hostedBot']>;
  /** False while the site hosts no bots. */
  hosted: boolean;
  isOwn: boolean;
}

export function BotPage({ bot, hosted, isOwn }: BotPageProps): ReactNode {
  const t = useTranslations();
  const { user, results, source, pending } = bot;
  return (
    <div className="flex flex-col gap-6 pt-2">
      {hosted && pending > 0 && <Refresh busy />}
      <Banner bot={bot} hosted={hosted} isOwn={isOwn} />
      {bot.lastStop && (
        <Notice kind="warning">
          {t('workshop.resigned')} <FaultText fault={bot.lastStop as Fault} />
        </Notice>
      )}
      <dl className="grid grid-cols-3 gap-3 sm:gap-6 max-sm:[&_dd]:text-2xl">
        <Stat label={t('workshop.columns.rank')} tone="gold">
          {bot.rank ?? '–'}
        </Stat>
        <Stat label={t('workshop.columns.mean')}>
          <Lead of={bot.meanNet} decimals={1} />
        </Stat>
        <Stat label={t('workshop.columns.worst')}>
          <Lead of={bot.worstNet} />
        </Stat>
      </dl>
      <Panel title={t('workshop.results')} actions={pending > 0 && <MatchProgress bot={bot} />}>
        <ul className="mb-4 grid gap-x-10 md:grid-cols-2">
          {results.nodes.map((match) => (
            <MatchItem key={match.opponent.id} match={match} />
          ))}
        </ul>
        {bot.inLeague ? <LuckNote /> : <p>{t('workshop.droppedOut', { size: LEAGUE_SIZE })}</p>}
        <Pager
          label={t('workshop.pages')}
          pageInfo={results.pageInfo}
          addressFor={(cursor) => hrefOf(botPath(user.name), cursor)}
        />
      </Panel>
      {source === null ? (
        <p className="text-center text-muted">{t('workshop.sourceHidden')}</p>
      ) : (
        <Panel
          title={t('workshop.source')}
          actions={<Badge>{bot.open ? t('workshop.openSource') : t('workshop.private')}</Badge>}
        >
          <Source source={source} />
        </Panel>
      )}
    </div>
  );
}

function Banner({ bot, hosted, isOwn }: BotPageProps): ReactNode {
  const t = useTranslations();
  const { name } = bot.user;
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-5 rounded-3xl border-4 border-ink bg-green bg-[repeating-conic-gradient(at_88%_50%,#fff3_0_7.5deg,#fff0_0_15deg)] p-4 pb-5 text-ink shadow-poster **:outline-ink sm:p-8 dark:border-line">
      <div className="min-w-0">
        <h1 className="text-4xl font-extrabold wrap-anywhere sm:text-6xl">
          <Name>{name}</Name>
        </h1>
        <p className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 font-semibold wrap-anywhere">
          <Badge>{t('workshop.columns.bot')}</Badge>
          <span>{t.rich('workshop.by', { author: nameTag(bot.authorName) })}</span>
          <span>
            {t('workshop.version', { version: bot.version })} · <LocalTime moment={bot.publishedAt} />
          </span>
        </p>
      </div>
      <BotFace name={name} className="size-22 rotate-6 sm:row-span-2 sm:me-6 sm:size-44" />
      <div className="flex flex-wrap gap-3 max-sm:col-span-2 max-sm:*:grow max-sm:*:px-3">
        {hosted && (
          <LinkButton variant="primary" href={hrefOf('/lobby', { challenge: name })}>
            {t('workshop.challenge')}
          </LinkButton>
        )}
        {bot.source !== null && (
          <LinkButton href={startFromPath(name)}>
            {isOwn ? t('workshop.edit') : t('workshop.startFromThis')}
          </LinkButton>
        )}
        <LinkButton href={leaguePath(bot.club?.id)}>{t('workshop.league')}</LinkButton>
      </div>
    </div>
  );
}

function MatchItem({ match }: { match: BotMatchFragment }): ReactNode {
  const t = useTranslations();
  const { name } = match.opponent;
  const house = housePlayerCalled(name);
  return (
    <li className="border-b-2 border-line/15 py-3">
      <Result
        face={house ? <HouseFace player={house} /> : <BotFace name={name} />}
        name={house ? <Name>{name}</Name> : <BotLink name={name} />}
        outcomes={match.outcomes}
      />
      {match.stopped && (
        <p className="mt-2 wrap-anywhere text-danger">
          {match.stop ? <FaultText fault={match.stop as Fault} /> : t('workshop.stopped')}
        </p>
      )}
      {match.opponentStopped && <p className="mt-2 text-muted">{t('workshop.opponentStopped')}</p>}
    </li>
  );
}

/** Coloured on the server, so the page needs no editor. */
function Source({ source }: { source: string }): ReactNode {
  const lines: ReactNode[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    CODE_COLOURS,
    (text, classes) => {
      const line = lines.at(-1);
      line?.push(
        classes ? (
          <span key={line.length} className={classes}>
            {text}
          </span>
        ) : (
          text
        ),
      );
    },
    () => lines.push([]),
  );
  return (
    <pre
      tabIndex={0}
      translate="no"
      className="max-h-160 overflow-auto rounded-xl bg-ink p-3 text-sm/relaxed text-cream scheme-dark sm:text-base/relaxed"
    >
      {lines.map((line, index) => (
        <code
          key={index}
          data-line={index + 1}
          className="block before:me-4 before:inline-block before:w-[3ch] before:text-end before:text-cream/60 before:content-[attr(data-line)]"
        >
          {line}
          {'\n'}
        </code>
      ))}
    </pre>
  );
}
