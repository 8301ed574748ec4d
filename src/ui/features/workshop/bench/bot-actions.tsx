'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import { DeleteBotDocument, EnterBotDocument, WithdrawBotDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { TextField } from '@/ui/shared/kit/fields';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';

export function EnterTournament({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="small" disabled={!useHydrated()} onClick={() => setAsking(true)}>
        {t('workshop.enterTournament')}
      </Button>
      <Dialog
        open={asking}
        onClose={() => setAsking(false)}
        title={t('workshop.enterTitle', { name: isolate(name) })}
      >
        <EntryForm name={name} />
      </Dialog>
    </>
  );
}

function EntryForm({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const [code, setCode] = useState<string | null>(null);
  if (code)
    return (
      <ChangeForm
        key={code}
        mutation={WithdrawBotDocument}
        given={{ name, code }}
        submit={t('workshop.withdraw')}
        variant="secondary"
        onDone={() => setCode(null)}
        beside={
          <LinkButton variant="primary" href={`/t/${code}`} prefetch={false} className="order-first">
            {t('workshop.watch')}
          </LinkButton>
        }
      >
        <Notice kind="success">{t('workshop.entered')}</Notice>
      </ChangeForm>
    );
  return (
    <ChangeForm
      mutation={EnterBotDocument}
      given={{ name }}
      submit={t('workshop.enter')}
      onDone={({ enterBot }) => setCode(enterBot.code)}
    >
      <TextField
        label={t('workshop.tournamentCode')}
        name="code"
        required
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        className="[&_input]:font-display [&_input]:text-2xl [&_input]:tracking-widest [&_input]:uppercase"
      />
    </ChangeForm>
  );
}

export function DeleteBot({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  return (
    <Confirm
      opener={{ size: 'small', children: t('workshop.delete') }}
      title={t('workshop.deleteTitle', { name: isolate(name) })}
      mutation={DeleteBotDocument}
      given={{ name }}
      submit={t('workshop.delete')}
    >
      <p>{t('workshop.deleteWarning')}</p>
    </Confirm>
  );
}
