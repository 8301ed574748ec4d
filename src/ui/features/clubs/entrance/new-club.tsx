'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isTimeZone } from '@/lib/calendar';
import { NewClubDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { clubPath } from '@/ui/shared/games/game-path';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';

export function NewClub(): ReactNode {
  const t = useTranslations();
  const create = useAction(NewClubDocument);

  async function start(fields: FormData): Promise<string | null> {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const made = await create.send({
      name: fields.get('title') as string,
      memberName: fields.get('name') as string,
      timeZone: isTimeZone(timeZone) ? timeZone : null,
    });
    // The viewer has one more club.
    announceViewerChange();
    return made && clubPath(made.newClub.id);
  }

  return (
    <Panel title={t('clubs.startOne')}>
      <StartForm start={start} action={create} listed={false} inGroup>
        <TextField label={t('clubs.clubName')} name="title" required />
        <SubmitButton variant="primary">{t('clubs.create')}</SubmitButton>
      </StartForm>
    </Panel>
  );
}
