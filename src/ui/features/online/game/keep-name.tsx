import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { PASSWORD_LENGTH } from '@/lib/limits';
import { KeepNameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { SubmitButton } from '@/ui/shared/forms/start-form';
import { Card } from '@/ui/shared/kit/card';

/** Offers a password to a player whose name lives only in this browser's cookie. */
export function KeepName(): ReactNode {
  const t = useT();
  const viewer = useViewer();
  const save = useAction(KeepNameDocument);
  const [password, setPassword] = useState('');

  async function keep(): Promise<void> {
    if (await save.send({ password })) announceViewerChange();
  }

  if (save.result)
    return (
      <Notice kind="success" className="mx-auto">
        {t('The name is yours. Sign in with it on any device.')}
      </Notice>
    );
  if (!viewer || viewer.hasPassword) return null;
  return (
    <Card aria-label={t('Keep your name')}>
      <p>
        {t.rich(
          '<strong>Keep the name {name}?</strong> Only this browser knows that it is yours. With a password, you can sign in anywhere.',
          { strong: (text) => <strong>{text}</strong>, name: <Name>{viewer.user.name}</Name> },
        )}
      </p>
      <form
        className="flex flex-wrap items-start gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void keep();
        }}
      >
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={viewer.user.name} />
        <TextField
          label={t('Password ({min} characters or more)', { min: PASSWORD_LENGTH.min })}
          type="password"
          autoComplete="new-password"
          required
          value={password}
          onChange={(event) => setPassword(event.target.value)}
          error={save.problem?.message}
          className="grow basis-60"
        />
        <SubmitButton busy={save.pending} className="max-sm:grow sm:mt-7">
          {t('Keep my name')}
        </SubmitButton>
      </form>
    </Card>
  );
}
