'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { DEFAULT_TOURNAMENT, ENTRANTS, SHOW_UP_SECONDS } from '@/lib/tournament/limits';
import { NewTournamentDocument, type TournamentFormat } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { FriendlyField, LiveSettingsFields, liveSettingsIn } from '@/ui/shared/games/live-settings';
import { Checkbox, NumberField, TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { FormatPicker } from '../format-picker';
import { FORMATS } from '../formats';

export function NewTournament({ club }: { club?: string }): ReactNode {
  const t = useTranslations();
  const create = useAction(NewTournamentDocument);
  const [format, setFormat] = useState<TournamentFormat>('ARENA');
  const { Fields, showUpSeconds = DEFAULT_TOURNAMENT.showUpSeconds } = FORMATS[format];

  async function start(fields: FormData): Promise<string | null> {
    const name = fields.get('title') as string;
    const startsAt = fields.get('startsAt') as string;
    const made = await create.send({
      name,
      club,
      format,
      showUpSeconds: Number(fields.get('showUpSeconds')),
      listed: fields.has('listed'),
      minutes: fields.has('minutes') ? Number(fields.get('minutes')) : null,
      startsAt: startsAt ? new Date(startsAt).toISOString() : null,
      ...liveSettingsIn(fields),
    });
    return made && tournamentPath(made.newTournament.code);
  }

  return (
    <Panel title={t('tournaments.list.hostATournament')}>
      <StartForm start={start} action={create} listed={false}>
        <TextField
          label={t('tournaments.list.tournamentName')}
          name="title"
          required
          dir="auto"
          autoComplete="off"
        />
        <div className="flex flex-col gap-1">
          <FormatPicker value={format} onChange={setFormat} />
          <p className="text-sm text-muted">
            {t(`tournaments.summaries.${format}`, { max: ENTRANTS[format].max })}
          </p>
        </div>
        {Fields && <Fields />}
        {!club && (
          <>
            <FriendlyField defaultChecked />
            <Checkbox
              name="listed"
              label={t('tournaments.list.listed')}
              hint={t('tournaments.list.listedHint')}
            />
          </>
        )}
        <details onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
          <summary className="w-fit cursor-pointer font-bold">{t('tournaments.list.moreSettings')}</summary>
          <div className="mt-3 flex flex-col gap-4">
            <TextField
              type="datetime-local"
              name="startsAt"
              max="9999-12-31T23:59"
              label={t('tournaments.list.startTime')}
              hint={t('tournaments.list.startTimeHint')}
            />
            <LiveSettingsFields {...DEFAULT_TOURNAMENT} />
            <NumberField
              key={showUpSeconds}
              label={t('tournaments.list.showUpSeconds')}
              name="showUpSeconds"
              defaultValue={showUpSeconds}
              {...SHOW_UP_SECONDS}
            />
          </div>
        </details>
        <SubmitButton variant="primary">{t('tournaments.list.createTheTournament')}</SubmitButton>
      </StartForm>
    </Panel>
  );
}
