import type { ReactNode } from 'react';
import { useT } from '#words';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import { OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { FriendlyField, LiveSettingsFields, liveSettingsIn } from '@/ui/shared/games/live-settings';
import { Checkbox } from '@/ui/shared/kit/fields';
import { gamePath } from '@/ui/shared/games/game-path';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';

export function CustomGameForm(): ReactNode {
  const t = useT();
  const open = useAction(OpenLiveGameDocument);

  async function start(fields: FormData): Promise<string | null> {
    const opened = await open.send({ ...liveSettingsIn(fields), listed: !fields.has('private') });
    return opened && gamePath(opened.newLiveGame);
  }

  return (
    <StartForm start={start} action={open}>
      <LiveSettingsFields {...DEFAULT_LIVE_SETTINGS} />
      <Checkbox name="private" label={t('Private')} hint={t('Only someone who has the link can join.')} />
      <FriendlyField />
      <SubmitButton variant="primary">{t('Create the game')}</SubmitButton>
    </StartForm>
  );
}
