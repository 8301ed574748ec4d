import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { MatchGame } from '@/ui/features/game/game-page';
import { requireTournament, tournamentMetadata } from '@/ui/features/tournaments/load-tournament';
import { Screen } from '@/ui/features/tournaments/screen/screen';
import { WrongCode } from '@/ui/features/tournaments/wrong-code';
import { ApiError } from '@/ui/shared/api/api-error';
import type { RouteProps } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { Words } from '@/ui/shared/words/words';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  return tournamentMetadata((await params).code);
}

export default async function ScreenRoute({ params }: RouteProps<'code'>): Promise<ReactNode> {
  const [found, viewer] = await Promise.all([
    requireTournament((await params).code, '/screen'),
    loadViewer(),
  ]);
  if (found instanceof ApiError)
    return <WrongCode retryAfterSeconds={Number(found.values.retryAfterSeconds)} />;
  return (
    <Words parts={['game', 'habits', 'ladder', 'reasons', 'ring', 'shared', 'situations', 'tournaments']}>
      <ApiProvider>
        <Screen key={`${found.room.code} ${viewer?.user.id}`} initial={found.room} Game={MatchGame} />
      </ApiProvider>
    </Words>
  );
}
