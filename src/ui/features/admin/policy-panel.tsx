import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  AdminChangeWordsDocument,
  AdminSetBotsDocument,
  AdminSetFilterDocument,
  AdminSetSignUpsDocument,
} from '@/ui/shared/api/generated/graphql';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ActionButton } from '@/ui/shared/forms/action-button';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Toggle } from '@/ui/shared/forms/toggle';
import { TextField } from '@/ui/shared/kit/fields';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import type { Overview } from './rows';

export function PolicyPanel({ policy }: { policy: Overview['policy'] }): ReactNode {
  const t = useTranslations();
  const [typed, setTyped] = useState('');
  return (
    <Panel title={t('admin.policy')}>
      <div className="flex flex-col gap-4">
        <Toggle
          mutation={AdminSetSignUpsDocument}
          stored={policy.signUpsOpen}
          label={t('admin.signUpsOpen')}
          hint={t('admin.signUpsHint')}
        />
        <Toggle
          mutation={AdminSetBotsDocument}
          stored={policy.hostsBots}
          label={t('admin.hostBots')}
          hint={t('admin.hostBotsHint')}
        />
        <Toggle
          mutation={AdminSetFilterDocument}
          stored={policy.filterNames}
          label={t('admin.refuseObsceneNames')}
          hint={t('admin.filterHint')}
        />
        <ChangeForm
          mutation={AdminChangeWordsDocument}
          given={{ add: typed.split(/[,，、]/) }}
          submit={t('admin.addWords')}
          variant="secondary"
          onDone={() => setTyped('')}
        >
          <TextField
            label={t('admin.wordsToRefuse')}
            hint={t('admin.wordsHint')}
            required
            dir="auto"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </ChangeForm>
        <ul className="flex flex-wrap gap-2 empty:hidden">
          {policy.blockedWords.map((word) => (
            <li key={word}>
              <ActionButton
                mutation={AdminChangeWordsDocument}
                variables={{ remove: [word] }}
                onDone={announceViewerChange}
                size="small"
                aria-label={t('admin.stopRefusingWord', { word: isolate(word) })}
              >
                <Name className="font-sans font-bold wrap-anywhere">{word}</Name> <span aria-hidden>×</span>
              </ActionButton>
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}
