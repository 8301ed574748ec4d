'use client';

import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { DEFAULT_TOURNAMENT, ENTRANTS, SHOW_UP_SECONDS } from '@/lib/tournament/limits';
import { NewTournamentDocument, type TournamentFormat } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { FriendlyField, LiveSettingsFields, liveSettingsIn } from '@/ui/shared/games/live-settings';
import { NumberField, TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Segmented } from '@/ui/shared/kit/segmented';
import { FORMAT_OPTIONS, FORMATS } from '../formats';

export function NewTournament(): ReactNode {
  const t = useT();
  const create = useAction(NewTournamentDocument);
  const [format, setFormat] = useState<TournamentFormat>('KNOCKOUT');

  async function start(fields: FormData): Promise<string | null> {
    const name = fields.get('title') as string;
    const made = await create.send({
      name,
      format,
      showUpSeconds: Number(fields.get('showUpSeconds')),
      ...liveSettingsIn(fields),
    });
    return made && tournamentPath(made.newTournament.code);
  }

  return (
    <Panel title={t('Host a tournament')}>
      <StartForm start={start} action={create}>
        <TextField label={t('Tournament name')} name="title" required dir="auto" autoComplete="off" />
        <div className="flex flex-col gap-1">
          <Segmented label={t('Format')} options={FORMAT_OPTIONS} value={format} onChange={setFormat} />
          <p className="text-sm text-muted">{t(FORMATS[format].summary, { max: ENTRANTS[format].max })}</p>
        </div>
        <FriendlyField defaultChecked />
        <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
          <summary className="w-fit cursor-pointer font-bold">{t('Length and timing')}</summary>
          <div className="mt-3 flex flex-col gap-4">
            <LiveSettingsFields {...DEFAULT_TOURNAMENT} />
            <NumberField
              label={t('Seconds to show up')}
              name="showUpSeconds"
              defaultValue={DEFAULT_TOURNAMENT.showUpSeconds}
              {...SHOW_UP_SECONDS}
            />
          </div>
        </details>
        <SubmitButton variant="primary">{t('Create the tournament')}</SubmitButton>
      </StartForm>
    </Panel>
  );
}
