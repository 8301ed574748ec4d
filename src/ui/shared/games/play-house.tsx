import { useQuery } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import type { HousePlayer } from '@/lib/house/roster';
import { BeatenHouseDocument, OpenLiveGameDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { StartForm, SubmitButton } from '@/ui/shared/forms/start-form';
import { gamePath } from '@/ui/shared/games/game-path';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { UNTIL_ANSWERED } from '../api/retry';
import { useMayPlay } from '../forms/start-form';
import { useBeaten } from '../ladder/progress';
import { nameTag } from '../players/name';
import { readyGames } from './attention';

interface PlayHouseProps {
  player: HousePlayer;
  /** Draws what is pressed. */
  children: (button: { onClick: () => void; disabled: boolean; busy: boolean }) => ReactNode;
}

/** One press starts a game with a house player. A visitor plays in the browser, and needs no name. */
export function PlayHouse({ player, children }: PlayHouseProps): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const router = useRouter();
  const open = useAction(OpenLiveGameDocument);
  const [refused, setRefused] = useState(false);
  const [leaving, leave] = useTransition();

  async function start(): Promise<string | null> {
    const game = (await open.send({ opponent: player.name }))?.newLiveGame;
    if (!game) return null;
    readyGames.add(game.id);
    return gamePath(game);
  }

  async function press(): Promise<void> {
    if (open.pending || leaving) return;
    const path = viewer ? await start() : `/play?against=${player.key}`;
    // The dialog shows the refusal.
    if (path) leave(() => router.push(path));
    else setRefused(true);
  }

  return (
    <>
      {children({ onClick: () => void press(), disabled: !useMayPlay(), busy: open.pending || leaving })}
      <Dialog
        title={t.rich('shared.playName', { name: nameTag(player.name) })}
        open={refused}
        onClose={() => setRefused(false)}
      >
        <StartForm start={start} action={open}>
          <SubmitButton variant="primary">{t('shared.play')}</SubmitButton>
        </StartForm>
      </Dialog>
    </>
  );
}

/** The names of the house players whom the viewer has beaten. */
export function useBeatenHouse(): string[] {
  const { data } = useQuery(BeatenHouseDocument, {
    skip: !useViewer(),
    fetchPolicy: 'cache-and-network',
    context: UNTIL_ANSWERED,
    ssr: false,
  });
  return useBeaten(data?.viewer?.beatenHouseBots.map(({ name }) => name) ?? []);
}
