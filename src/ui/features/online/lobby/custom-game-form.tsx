import type { ReactNode } from 'react';
import { OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useSend } from '@/ui/shared/api/use-send';
import { Checkbox } from '@/ui/shared/kit/fields';
import { gamePath } from '@/ui/shared/games/game-path';
import { StartForm, SubmitButton } from '../start/start-form';
import { LiveSettingsFields, liveSettingsIn } from './live-settings';

export function CustomGameForm(): ReactNode {
  const send = useSend();

  async function start(fields: FormData): Promise<string> {
    const settings = { ...liveSettingsIn(fields), listed: !fields.has('private') };
    return gamePath((await send(OpenLiveGameDocument, settings)).newLiveGame);
  }

  return (
    <StartForm start={start}>
      <LiveSettingsFields />
      <Checkbox name="private" label="Private" hint="Only someone who has the link can join." />
      <SubmitButton variant="primary">Create the game</SubmitButton>
    </StartForm>
  );
}
