import { useMutation, useSubscription } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Language } from '@/lib/words/languages';
import {
  AccountDismissRenameDocument,
  AccountSetLanguageDocument,
  AccountUpdatedDocument,
} from '@/ui/shared/api/generated/graphql';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Button } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { nameTag } from '@/ui/shared/players/name';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import type { Viewer } from '@/ui/shared/viewer/viewer-provider';

interface AccountWatchProps {
  viewer: Viewer;
  /** The language in which the page opened. It may be switched before this code has loaded. */
  firstLanguage: Language;
}

/** Keeps a signed-in tab in step with what the operator does to its account. */
export function AccountWatch(props: AccountWatchProps): ReactNode {
  return (
    <ApiProvider>
      <OperatorNotices {...props} />
    </ApiProvider>
  );
}

function OperatorNotices({ viewer: { user, renamedFrom }, firstLanguage }: AccountWatchProps): ReactNode {
  const t = useTranslations();
  const [voided, setVoided] = useState(false);
  const gameCount = useRef(0);
  useMailLanguage(firstLanguage);
  useSubscription(AccountUpdatedDocument, {
    variables: { id: user.id },
    ignoreResults: true,
    onData({ data: { data } }) {
      if (!data) return;
      const { name, suspended, wins, losses, draws } = data.userUpdated;
      // Only a void lowers the number of a player's games.
      const lostGames = wins + losses + draws < gameCount.current;
      gameCount.current = wins + losses + draws;
      if (lostGames) setVoided(true);
      if (lostGames || name !== user.name || suspended !== user.suspended) announceViewerChange();
    },
  });

  return (
    <>
      {renamedFrom && (
        <Notice
          kind="warning"
          className="mb-4"
          actions={
            <ChangeForm
              mutation={AccountDismissRenameDocument}
              submit={t('frame.dismiss')}
              variant="secondary"
            />
          }
        >
          {t.rich('notices.renamed', {
            formerName: nameTag(renamedFrom),
            name: nameTag(user.name, 'font-extrabold'),
          })}
        </Notice>
      )}
      {voided && (
        <Notice
          kind="warning"
          className="mb-4"
          actions={<Button onClick={() => setVoided(false)}>{t('frame.dismiss')}</Button>}
        >
          {t('notices.gamesVoided')}
        </Notice>
      )}
    </>
  );
}

/** Mail follows a switch of language in the footer, but not the language in which a browser first opens the site. */
function useMailLanguage(firstLanguage: Language): void {
  const language = useLocale();
  const [setLanguage] = useMutation(AccountSetLanguageDocument);
  const shown = useRef(firstLanguage);
  useEffect(() => {
    if (shown.current === language) return;
    shown.current = language;
    setLanguage({ variables: { language } }).catch(noop);
  }, [language, setLanguage]);
}
