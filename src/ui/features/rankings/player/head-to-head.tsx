import type { ReactNode } from 'react';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { formatCount } from '@/ui/shared/kit/format';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '../stat';

export function HeadToHead({
  wins,
  losses,
  draws,
}: NonNullable<PlayerProfileFragment['headToHead']>): ReactNode {
  return (
    <Panel title="Head to head">
      {wins + losses + draws === 0 ? (
        <p className="text-muted">You two have not finished a game yet.</p>
      ) : (
        <dl className="grid grid-cols-3 gap-2 *:px-1 *:shadow-none sm:gap-4">
          <Stat label="You won" tone="red">
            {formatCount(wins)}
          </Stat>
          <Stat label="Drawn">{formatCount(draws)}</Stat>
          <Stat label="They won" tone="blue">
            {formatCount(losses)}
          </Stat>
        </dl>
      )}
    </Panel>
  );
}
