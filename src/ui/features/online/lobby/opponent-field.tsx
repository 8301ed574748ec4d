import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { OpponentSuggestionsDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { TextField } from '@/ui/shared/kit/fields';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

interface OpponentFieldProps {
  value: string;
  onChange: (name: string) => void;
}

export function OpponentField({ value, onChange }: OpponentFieldProps): ReactNode {
  const t = useT();
  const viewerId = useViewer()?.user.id;
  const prefix = value.trim();
  const { data, previousData } = useQuery(OpponentSuggestionsDocument, {
    variables: { prefix },
    skip: !prefix,
    fetchPolicy: 'no-cache',
    ssr: false,
  });
  const found = prefix ? (data ?? previousData)?.searchUsers.nodes : undefined;
  const users = found?.map(({ user }) => user).filter(({ id }) => id !== viewerId);

  return (
    <div>
      <TextField
        label={t('Opponent')}
        required
        autoComplete="off"
        spellCheck={false}
        dir="auto"
        placeholder={t('Start typing a name')}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <div
        role="group"
        aria-label={t('Matching players')}
        className="mt-2 flex min-h-10 flex-wrap items-center gap-2"
      >
        {users?.length === 0 && <p className="text-muted">{t('No other player’s name starts like that.')}</p>}
        {users?.map(({ id, name, isBot, online }) => (
          <button
            key={id}
            type="button"
            onClick={() => onChange(name)}
            className="flex min-h-10 cursor-pointer items-center gap-2 rounded-xl border-2 border-line px-3 font-bold wrap-anywhere hover:bg-sunken"
          >
            <Name>{name}</Name> {isBot && <Badge>{t('Bot')}</Badge>}{' '}
            {online && <Badge tone="green">{t('Online')}</Badge>}
          </button>
        ))}
      </div>
    </div>
  );
}
