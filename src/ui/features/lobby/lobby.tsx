'use client';

import { useQuery, useSubscription } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameFormat } from '@/lib/game/state';
import { TOTAL_ROUNDS } from '@/lib/limits';
import { explain } from '@/ui/shared/api/explain';
import {
  LobbyFeedDocument,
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
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { Segmented } from '@/ui/shared/kit/segmented';
import { Name } from '@/ui/shared/players/name';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { LiveGames, OpenGames, OwnGames } from './game-lists';
import { HouseLadder, QuickStart } from './quick-start';

/** `clubs` is the row of the viewer's clubs. */
export function Lobby({ clubs }: { clubs: ReactNode }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const { data, error, restart } = useSubscription(LobbyFeedDocument);
  const lobby = data?.lobbyUpdated;
  return (
    <Page
      title={t('lobby.lobby')}
      actions={
        lobby && <Badge tone="green">{t('lobby.playersOnline', { count: lobby.playersOnline })}</Badge>
      }
    >
      <ConnectionBanner />
      {error && (
        <Notice kind="error" actions={<Button onClick={restart}>{t('frame.tryAgain')}</Button>}>
          {explain(t, error).message}
        </Notice>
      )}
      {clubs}
      <div className="grid gap-6 md:grid-cols-2">
        <PlayPanel />
        {viewer && !viewer.user.suspended && (
          <div className="col-span-full md:order-1">
            <OwnGames key={viewer.user.id} name={viewer.user.name} loading={!lobby} />
          </div>
        )}
        <OpenGames games={lobby?.openGames} />
        <div className="col-span-full grid gap-6 md:order-2">
          <HouseLadder />
          <LiveGames games={lobby?.liveGames} />
        </div>
      </div>
    </Page>
  );
}

/** `?challenge=NAME` opens the challenge form with that name in it. */
function PlayPanel(): ReactNode {
  const t = useTranslations();
  const challenged = useSearchParams().get('challenge');
  const mayPlay = useMayPlay();
  const [open, setOpen] = useState<'custom' | 'challenge' | null>(challenged ? 'challenge' : null);

  function close(): void {
    setOpen(null);
    if (challenged !== null) history.replaceState(null, '', location.pathname);
  }

  return (
    <Panel title={t('shared.play')}>
      <QuickStart />
      <div className="mt-4 flex flex-wrap gap-3 *:grow *:px-3">
        <Button aria-haspopup="dialog" disabled={!mayPlay} onClick={() => setOpen('custom')}>
          {t('lobby.customGame')}
        </Button>
        <Button aria-haspopup="dialog" disabled={!mayPlay} onClick={() => setOpen('challenge')}>
          {t('lobby.challengeAPlayer')}
        </Button>
      </div>
      <Dialog title={t('lobby.customGame')} open={open === 'custom'} onClose={close}>
        <CustomGameForm />
      </Dialog>
      <Dialog title={t('lobby.challengeAPlayer')} open={open === 'challenge'} onClose={close}>
        <ChallengeForm challenged={challenged} />
      </Dialog>
    </Panel>
  );
}

function CustomGameForm(): ReactNode {
  const t = useTranslations();
  const open = useAction(OpenLiveGameDocument);

  async function start(fields: FormData): Promise<string | null> {
    const opened = await open.send({ ...liveSettingsIn(fields), listed: !fields.has('private') });
    return opened && gamePath(opened.newLiveGame);
  }

  return (
    <StartForm start={start} action={open}>
      <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      <Checkbox name="private" label={t('lobby.private')} hint={t('lobby.privateHint')} />
      <FriendlyField />
      <SubmitButton variant="primary">{t('lobby.createTheGame')}</SubmitButton>
    </StartForm>
  );
}

const FORMATS = [
  { value: 'LIVE', label: 'lobby.live' },
  { value: 'CORRESPONDENCE', label: 'lobby.correspondence' },
] as const;

/** `challenged` is the name in the address, if that is what opened the form. */
function ChallengeForm({ challenged }: { challenged: string | null }): ReactNode {
  const t = useTranslations();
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
      <Segmented label={t('lobby.format')} options={FORMATS} value={format} onChange={setFormat} />
      {format === 'LIVE' ? (
        <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      ) : (
        <NumberField
          label={t('lobby.rounds')}
          name="totalRounds"
          hint={t('lobby.correspondenceHint')}
          defaultValue={3}
          {...TOTAL_ROUNDS}
        />
      )}
      <FriendlyField />
      <SubmitButton variant="primary">{t('lobby.sendTheChallenge')}</SubmitButton>
    </StartForm>
  );
}

interface OpponentFieldProps {
  value: string;
  onChange: (name: string) => void;
}

function OpponentField({ value, onChange }: OpponentFieldProps): ReactNode {
  const t = useTranslations();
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
        label={t('lobby.opponent')}
        required
        spellCheck={false}
        placeholder={t('lobby.opponentPlaceholder')}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <div
        role="group"
        aria-label={t('lobby.matchingPlayers')}
        className="mt-2 flex min-h-10 flex-wrap items-center gap-2"
      >
        {users?.length === 0 && <p className="text-muted">{t('lobby.noSuchOpponent')}</p>}
        {users?.map(({ id, name, isBot, online }) => (
          <button
            key={id}
            type="button"
            onClick={() => onChange(name)}
            className="flex min-h-10 cursor-pointer items-center gap-2 rounded-xl border-2 border-line px-3 font-bold wrap-anywhere hover:bg-sunken"
          >
            <Name>{name}</Name> {isBot && <Badge>{t('shared.bot')}</Badge>}{' '}
            {online && <Badge tone="green">{t('lobby.online')}</Badge>}
          </button>
        ))}
      </div>
    </div>
  );
}
