import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import {
  AdminChangeWordsDocument,
  AdminSetFilterDocument,
  AdminSetSignUpsDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Toggle } from '@/ui/shared/forms/toggle';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import type { Overview } from './rows';

export function PolicyPanel({ policy }: { policy: Overview['policy'] }): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState('');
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
          mutation={AdminChangeWordsDocument}
          given={{ add: typed.split(/[,，、]/) }}
          submit={t('Add words')}
          variant="secondary"
          onDone={() => setTyped('')}
        >
          <TextField
            label={t('Words to refuse')}
            hint={t('Put commas between them. They are refused even while the box above is not ticked.')}
            required
            dir="auto"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </ChangeForm>
        <ul className="flex flex-wrap gap-2 empty:hidden">
          {policy.blockedWords.map((word) => (
            <RefusedWord key={word} word={word} />
          ))}
        </ul>
      </div>
    </Panel>
  );
}

function RefusedWord({ word }: { word: string }): ReactNode {
  const t = useT();
  const { send, pending, problem } = useAction(AdminChangeWordsDocument);
  return (
    <li>
      <Button
        size="small"
        aria-label={t('Stop refusing {word}', { word })}
        busy={pending}
        onClick={() => void send({ remove: [word] }).then(announceViewerChange)}
      >
        <Name className="font-sans font-bold wrap-anywhere">{word}</Name> <span aria-hidden>×</span>
      </Button>
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </li>
  );
}
