import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MATCH_ROUNDS, MAX_LOG_LINES } from '@/lib/bots/limits';
import type { Match } from '@/lib/bots/match';
import { outcomesFor, tallyOutcomes } from '@/lib/bots/outcomes';
import { HOUSE } from '@/lib/house/roster';
import { isolate } from '@/lib/isolate';
import { Badge } from '@/ui/shared/kit/badge';
import { Spinner } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { HouseFace } from '@/ui/shared/players/house-face';
import { Name } from '@/ui/shared/players/name';
import { verdictOn } from '../luck';
import { LuckNote, Result } from '../result';
import type { Test } from './use-test';

export function TestResults({ test, outdated }: { test: Test | null; outdated: boolean }): ReactNode {
  const t = useTranslations();
  const outcomes = test?.matches.map((match) => outcomesFor(match, 0)) ?? [];
  const beaten = outcomes.filter((one) => verdictOn(tallyOutcomes(one)) === 'wins').length;
  const playing = test?.status === 'running' ? outcomes.length : null;
  return (
    <Panel
      title={t('workshop.againstHouse')}
      className="sm:p-5!"
      actions={
        <span role="status">
          {test?.status === 'done' && !test.matches.at(-1)?.faults[0] && (
            <Badge tone={outdated ? 'plain' : 'gold'}>
              {outdated ? t('workshop.outdated') : t('workshop.beaten', { beaten, count: HOUSE.length })}
            </Badge>
          )}
        </span>
      }
    >
      <ul className="-mt-2 mb-2 divide-y-2 divide-line/15">
        {HOUSE.map((player, place) => (
          <li key={player.key} className="py-2">
            <Result
              face={<HouseFace player={player} />}
              name={<Name>{player.name}</Name>}
              outcomes={outcomes[place] ?? null}
              meanwhile={place === playing ? <Spinner /> : t(`ladder.lines.${player.key}`)}
            />
          </li>
        ))}
      </ul>
      {outcomes.length > 0 ? (
        <LuckNote />
      ) : (
        <p className="text-sm text-muted">{t('workshop.testHint', { rounds: MATCH_ROUNDS })}</p>
      )}
    </Panel>
  );
}

/** What the bot gave `console.log`, match by match. */
export function Console({ matches }: { matches: Match[] }): ReactNode {
  const t = useTranslations();
  const logs = HOUSE.map(({ name }, place) => ({ name, lines: matches[place]?.logs[0] ?? [] })).filter(
    ({ lines }) => lines.length > 0,
  );
  if (logs.length === 0) return null;
  return (
    <Panel title={t('workshop.console')}>
      {logs.map(({ name, lines }, place) => (
        <details key={name} name="console" open={place === 0} className="py-1">
          <summary className="w-fit cursor-pointer py-1 font-bold">
            {t('workshop.logOf', { name: isolate(name), count: lines.length })}
          </summary>
          <pre
            tabIndex={0}
            translate="no"
            className="mt-1 max-h-64 overflow-y-auto rounded-xl bg-ink p-3 text-sm wrap-anywhere whitespace-pre-wrap text-cream scheme-dark"
          >
            {lines.map(({ round, text }) => `${String(round).padStart(4)} │ ${text}`).join('\n')}
          </pre>
          <p className="mt-1 text-sm text-muted">{t('workshop.logNote', { max: MAX_LOG_LINES })}</p>
        </details>
      ))}
    </Panel>
  );
}
