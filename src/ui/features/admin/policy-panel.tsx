import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import {
  AdminSetFilterDocument,
  AdminSetSignUpsDocument,
  AdminSetWordsDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Toggle } from '@/ui/shared/forms/toggle';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import type { Overview } from './rows';

export function PolicyPanel({ policy }: { policy: Overview['policy'] }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState(policy.blockedWords.join(', '));
  return (
    <Panel title={t('Who may come in')}>
      <div className="flex flex-col gap-4">
        <Toggle
          mutation={AdminSetSignUpsDocument}
          stored={policy.signUpsOpen}
          label={t('Sign-ups are open')}
          hint={t('Those who have a name can always sign in.')}
        />
        <Toggle
          mutation={AdminSetFilterDocument}
          stored={policy.filterNames}
          label={t('Refuse obscene names')}
          hint={t('For new players and tournaments. Names already taken stay.')}
        />
        <ChangeForm
          mutation={AdminSetWordsDocument}
          given={{ words: typed.split(/[,，、]/) }}
          submit={t('Save words')}
          variant="secondary"
          success={t('Saved.')}
        >
          <TextField
            label={t('More words to refuse')}
            hint={t('Put commas between them.')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </ChangeForm>
      </div>
    </Panel>
  );
}
