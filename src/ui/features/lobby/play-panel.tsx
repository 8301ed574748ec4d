import { useQuery } from '@apollo/client/react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameFormat } from '@/lib/game/state';
import { TOTAL_ROUNDS } from '@/lib/limits';
import { msg } from '@/lib/words/message';
import {
  OpenCorrespondenceGameDocument,
  OpenLiveGameDocument,
  OpponentSuggestionsDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton, useMayPlay } from '@/ui/shared/forms/start-form';
import { gamePath } from '@/ui/shared/games/game-path';
import { FriendlyField, LiveSettingsFields, liveSettingsIn } from '@/ui/shared/games/live-settings';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Checkbox, NumberField, TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Segmented } from '@/ui/shared/kit/segmented';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { QuickStart } from './quick-start';

/** `?challenge=NAME` opens the challenge form with that name in it. */
export function PlayPanel(): ReactNode {
  const t = useT();
  const challenged = useSearchParams().get('challenge');
  const mayPlay = useMayPlay();
  const [open, setOpen] = useState<'custom' | 'challenge' | null>(challenged ? 'challenge' : null);

  function close(): void {
    setOpen(null);
    if (challenged !== null) history.replaceState(null, '', location.pathname);
  }

  return (
    <Panel title={t('Play')}>
      <QuickStart />
      <div className="mt-4 flex flex-wrap gap-3 *:grow *:px-3">
        <Button aria-haspopup="dialog" disabled={!mayPlay} onClick={() => setOpen('custom')}>
          {t('Custom game')}
        </Button>
        <Button aria-haspopup="dialog" disabled={!mayPlay} onClick={() => setOpen('challenge')}>
          {t('Challenge a player')}
        </Button>
      </div>
      <Dialog title={t('Custom game')} open={open === 'custom'} onClose={close}>
        <CustomGameForm />
      </Dialog>
      <Dialog title={t('Challenge a player')} open={open === 'challenge'} onClose={close}>
        <ChallengeForm challenged={challenged} />
      </Dialog>
    </Panel>
  );
}

function CustomGameForm(): ReactNode {
  const t = useT();
  const open = useAction(OpenLiveGameDocument);

  async function start(fields: FormData): Promise<string | null> {
    const opened = await open.send({ ...liveSettingsIn(fields), listed: !fields.has('private') });
    return opened && gamePath(opened.newLiveGame);
  }

  return (
    <StartForm start={start} action={open}>
      <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      <Checkbox
        name="private"
        label={t('Private')}
        hint={t('Only someone who has the link can join or watch.')}
      />
      <FriendlyField />
      <SubmitButton variant="primary">{t('Create the game')}</SubmitButton>
    </StartForm>
  );
}

const FORMATS = [
  { value: 'LIVE', label: msg('Live') },
  { value: 'CORRESPONDENCE', label: msg('Correspondence') },
] as const;

/** `challenged` is the name in the address, if that is what opened the form. */
function ChallengeForm({ challenged }: { challenged: string | null }): ReactNode {
  const t = useT();
  const live = useAction(OpenLiveGameDocument);
  const correspondence = useAction(OpenCorrespondenceGameDocument);
  const [opponent, setOpponent] = useState(challenged ?? '');
  const [format, setFormat] = useState<GameFormat>('LIVE');

  async function start(fields: FormData): Promise<string | null> {
    if (format === 'LIVE') {
      const opened = await live.send({ ...liveSettingsIn(fields), opponent });
      return opened && gamePath(opened.newLiveGame);
    }
    const opened = await correspondence.send({
      opponent,
      totalRounds: Number(fields.get('totalRounds')),
      friendly: fields.has('friendly'),
    });
    return opened && gamePath(opened.newGame);
  }

  return (
    <StartForm
      start={start}
      action={format === 'LIVE' ? live : correspondence}
      // Or else Back would lead to this form again.
      replace={challenged !== null}
      returnTo={`/lobby?${new URLSearchParams({ challenge: opponent })}`}
    >
      <OpponentField value={opponent} onChange={setOpponent} />
      <Segmented label={t('Format')} options={FORMATS} value={format} onChange={setFormat} />
      {format === 'LIVE' ? (
        <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      ) : (
        <NumberField
          label={t('Rounds')}
          name="totalRounds"
          hint={t('Each of you fills them in your own time. All are revealed at the end.')}
          defaultValue={3}
          {...TOTAL_ROUNDS}
        />
      )}
      <FriendlyField />
      <SubmitButton variant="primary">{t('Send the challenge')}</SubmitButton>
    </StartForm>
  );
}

interface OpponentFieldProps {
  value: string;
  onChange: (name: string) => void;
}

function OpponentField({ value, onChange }: OpponentFieldProps): ReactNode {
  const t = useT();
  const viewerId = useViewer()?.user.id;
  const prefix = value.trim();
  const { data, previousData } = useQuery(OpponentSuggestionsDocument, {
    variables: { prefix },
    skip: !prefix,
    fetchPolicy: 'cache-and-network',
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
