import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { requireTournament, tournamentMetadata } from '@/ui/features/tournaments/load-tournament';
import { Door } from '@/ui/features/tournaments/room/door';
import { WrongCode } from '@/ui/features/tournaments/wrong-code';
import { ApiError } from '@/ui/shared/api/api-error';
import { queryOf, type RouteProps } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { Words } from '@/ui/shared/words/words';
import { LazyRoom } from './lazy-room';

export async function generateMetadata({ params }: RouteProps<'code'>): Promise<Metadata> {
  return tournamentMetadata((await params).code);
}

export default async function RoomRoute(props: RouteProps<'code'>): Promise<ReactNode> {
  const { code } = await props.params;
  const [found, viewer, query] = await Promise.all([requireTournament(code), loadViewer(), queryOf(props)]);
  if (found instanceof ApiError)
    return <WrongCode retryAfterSeconds={Number(found.values.retryAfterSeconds)} />;
  const { room } = found;
  if (!viewer && room.canEnter && !('watch' in query)) return <Door {...found} query={query} />;
  return (
    <Words parts={['game', 'habits', 'ladder', 'reasons', 'ring', 'shared', 'situations', 'tournaments']}>
      <LazyRoom key={`${code} ${viewer?.user.id}`} initial={room} />
    </Words>
  );
}
