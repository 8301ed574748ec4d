import { useMutation } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect, useRef } from 'react';
import { useT } from '#words';
import { SetLanguageDocument } from '../api/generated/graphql';
import { useViewer } from './viewer-provider';

/** Makes the player's mail follow the language in which they last opened the site. */
export function useMailLanguage(): void {
  const { language } = useT();
  const viewer = useViewer();
  const [setLanguage] = useMutation(SetLanguageDocument);
  const stored = useRef(viewer?.language);
  useEffect(() => {
    if (stored.current === language) return;
    stored.current = language;
    setLanguage({ variables: { language } }).catch(noop);
  }, [language, setLanguage]);
}
