import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { gamePath } from '@/ui/shared/games/game-path';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { GamePage } from '@/ui/features/online/game/game-page';
import { loadGame, previewOf } from '@/ui/features/online/game/load-game';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { loadT } from '@/ui/shared/words/load';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await loadT();
  return previewOf(t, await loadGame((await params).id));
}

export default async function GameRoute({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const [game, viewer] = await Promise.all([loadGame(id), loadViewer()]);
  if (!game) notFound();
  if (id !== game.id) redirect(gamePath(game));
  return (
    <ApiProvider>
      <GamePage key={`${game.id} ${viewer?.user.id}`} initial={game} />
    </ApiProvider>
  );
}
