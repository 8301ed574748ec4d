import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { parseCode } from '@/lib/tournament/code';
import { GamePage } from '@/ui/features/game/game-page';
import { loadGame, previewOf, withoutTrailingText } from '@/ui/features/game/load-game';
import { gamePath } from '@/ui/shared/games/game-path';
import { queryOf, type RouteProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { Words } from '@/ui/shared/words/words';

type Props = RouteProps<'id'>;

/** `?t=` holds the code of the game's tournament. */
async function readAddress(props: Props): Promise<[id: string, code: string | undefined]> {
  const { t: typed = '' } = await queryOf(props);
  const code = parseCode(typed) ?? parseCode(withoutTrailingText(typed));
  return [withoutTrailingText((await props.params).id), code ?? undefined];
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return previewOf(await getTranslations(), await loadGame(...(await readAddress(props))));
}

export default async function GameRoute(props: Props): Promise<ReactNode> {
  const [id, code] = await readAddress(props);
  const [game, viewer] = await Promise.all([loadGame(id, code), loadViewer()]);
  if (!game) notFound();
  if ((await props.params).id !== game.id) redirect(gamePath(game, code));
  return (
    <Words parts={['game', 'habits', 'ladder', 'reasons', 'ring', 'shared', 'situations']}>
      <ApiProvider>
        <GamePage key={`${game.id} ${viewer?.user.id}`} initial={game} code={code} />
      </ApiProvider>
    </Words>
  );
}
