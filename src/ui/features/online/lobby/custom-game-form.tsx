import type { ReactNode } from 'react';
import { OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { Checkbox } from '@/ui/shared/kit/fields';
import { gamePath } from '@/ui/shared/games/game-path';
import { StartForm, SubmitButton } from '../start/start-form';
import { LiveSettingsFields, liveSettingsIn } from './live-settings';

export function CustomGameForm(): ReactNode {
  const open = useAction(OpenLiveGameDocument);

  async function start(fields: FormData): Promise<string | null> {
    const opened = await open.send({ ...liveSettingsIn(fields), listed: !fields.has('private') });
    return opened && gamePath(opened.newLiveGame);
  }

  return (
    <StartForm start={start} action={open}>
      <LiveSettingsFields />
      <Checkbox name="private" label="Private" hint="Only someone who has the link can join." />
      <SubmitButton variant="primary">Create the game</SubmitButton>
    </StartForm>
  );
}
