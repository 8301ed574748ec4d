import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import type { Fault } from '@/lib/bots/fault';
import type { ApiError } from '@/ui/shared/api/api-error';
import { PublishBotDocument, type WorkshopQuery } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { Checkbox, TextField } from '@/ui/shared/kit/fields';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { leaguePath } from '../paths';
import { changeDraft, storedDraft } from './draft';

export type Author = NonNullable<WorkshopQuery['viewer']>;

interface PublishFormProps {
  source: string;
  author: Author | null;
  /** The club whose league the author came from. */
  club: string | undefined;
  /** The bot did not finish its trial. */
  onFault: (fault: Fault) => void;
}

function faultIn(problem: ApiError | undefined): Fault | null {
  return problem && 'round' in problem.values
    ? ({ reason: problem.reason, ...problem.values } as Fault)
    : null;
}

export function PublishForm({ source, author, club, onFault }: PublishFormProps): ReactNode {
  const t = useTranslations();
  const publish = useAction(PublishBotDocument);
  const [name, setName] = useState(storedDraft.get().name);
  const { clubs = [], bots = [] } = author ?? {};
  const earlier = bots.find(({ user }) => user.name.toLowerCase() === name.trim().toLowerCase());
  const league = clubs.find(({ id }) => id === club)?.id;

  useEffect(() => {
    const fault = faultIn(publish.problem);
    if (fault) onFault(fault);
  }, [publish.problem, onFault]);

  async function start(fields: FormData): Promise<string | null> {
    const choices = { club: (fields.get('club') as string | null) || undefined, open: fields.has('open') };
    const bot = (await publish.send({ name, source, ...choices }))?.publishBot;
    if (!bot) return null;
    changeDraft({ source, name: bot.user.name, edited: false });
    return leaguePath(bot.club?.id);
  }

  return (
    <StartForm start={start} action={publish}>
      <div className="flex items-start gap-4">
        <TextField
          label={t('workshop.botName')}
          hint={
            earlier ? t('workshop.replacesVersion', { version: earlier.version }) : t('workshop.botNameHint')
          }
          value={name}
          onChange={({ target }) => setName(target.value)}
          required
          spellCheck={false}
          className="grow"
        />
        <BotFace name={name.trim()} className="mt-3 size-16" />
      </div>
      {/* A bot stays in the league that it was first published to. */}
      {!earlier?.inLeague && clubs.length > 0 && (
        <fieldset>
          <legend className="font-bold">{t('workshop.whichLeague')}</legend>
          <LeagueChoice value="" defaultChecked={!league}>
            {t('workshop.siteLeague')}
          </LeagueChoice>
          {clubs.map(({ id, name, botEntriesOpen }) => (
            <LeagueChoice key={id} value={id} defaultChecked={id === league}>
              <Name>{name}</Name>{' '}
              <span className="block text-sm text-muted">
                {botEntriesOpen ? t('workshop.ownersRead') : t('workshop.entriesClosed')}
              </span>
            </LeagueChoice>
          ))}
        </fieldset>
      )}
      <Checkbox
        key={earlier?.user.id}
        name="open"
        defaultChecked={earlier?.open}
        label={t('workshop.open')}
        hint={t('workshop.openHint')}
      />
      <SubmitButton variant="primary">{t('workshop.publish')}</SubmitButton>
    </StartForm>
  );
}

function LeagueChoice({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-3 py-1.5">
      <input type="radio" name="club" {...input} className="size-6 shrink-0 accent-text" />
      <span className="min-w-0 wrap-anywhere">{children}</span>
    </label>
  );
}
