'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import type { BoardFragment, RoomFragment } from '@/ui/shared/api/generated/graphql';
import { Backdrop } from '@/ui/shared/arena/backdrop';
import { Celebration } from '@/ui/shared/arena/celebration';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { useWakeLock } from '@/ui/shared/kit/use-wake-lock';
import { Name } from '@/ui/shared/players/name';
import { ConnectionBanner } from '@/ui/shared/viewer/connection-banner';
import { PlayAgain } from '../play-again';
import { Podium } from '../podium';
import { usePlayOut } from '../use-play-out';
import { useBoard, useRoom, useStage } from '../use-room';
import { stageName } from '../words';
import { Bracket, BRACKET_STAGES } from './bracket';
import { Final } from './final';
import { Gathering } from './gathering';
import { League } from './league';
import { Wall } from './wall';

/** For a projector. The stylesheet scales this page so that it is always at least 80 by 45 rem. */
export function Screen({ initial, Game }: { initial: RoomFragment; Game: EmbeddedGame }): ReactNode {
  const t = useT();
  const { room } = useRoom(initial, '/screen');
  const { code, status, format, stage, stages } = room;
  const board = useBoard(code);
  const matches = useStage(code) ?? [];
  const final = format === 'KNOCKOUT' ? matches.find((match) => match.stage === stages) : undefined;
  const { podiumIsDue, onShown } = usePlayOut(room, final?.game?.id);
  useWakeLock(true);

  function scene(): ReactNode {
    if (!board) return null;
    if (status === 'OPEN') return <Gathering room={room} board={board} />;
    if (status === 'CANCELLED') return <p className="m-auto lettering text-8xl">{t('Cancelled')}</p>;
    if (podiumIsDue) return <Crowning room={room} board={board} />;
    if (final?.game)
      return (
        <Final match={final} board={board}>
          <Game key={final.game.id} id={final.game.id} watching onShown={onShown} />
        </Final>
      );
    if (format === 'ROUND_ROBIN') return <League board={board} matches={matches} />;
    if ((stages ?? 0) - (stage ?? 0) < BRACKET_STAGES)
      return <Bracket room={room} matches={[...matches, ...board.latest.nodes]} />;
    return <Wall matches={matches} />;
  }

  return (
    <div
      data-screen
      className="fixed inset-0 isolate z-10 flex flex-col gap-4 overflow-clip px-8 pt-5 text-ink"
    >
      <Backdrop />
      <ConnectionBanner />
      <div className="flex items-center justify-between gap-8">
        <h1 className="min-w-0 -rotate-1 truncate rounded-2xl bg-ink px-6 text-5xl/snug font-extrabold text-cream">
          <Name>{room.name}</Name>
        </h1>
        {stage && !podiumIsDue && status !== 'CANCELLED' && (
          <p
            key={stage}
            role="status"
            className="shrink-0 rotate-2 animate-pop rounded-2xl border-4 border-ink bg-gold px-6 font-display text-5xl/tight"
          >
            {stageName(t, room, stage)}
          </p>
        )}
      </div>
      <div className="flex min-h-0 grow flex-col">{scene()}</div>
    </div>
  );
}

function Crowning({ room, board }: { room: RoomFragment; board: BoardFragment }): ReactNode {
  const t = useT();
  return (
    <>
      <Celebration />
      <p role="status" className="text-center lettering text-7xl">
        {t('We have a champion!')}
      </p>
      <div className="mt-auto text-[1.6rem]">
        <Podium standings={board.leaders.nodes} />
      </div>
      {room.amHost && !room.nextCode && (
        <div className="absolute top-6 right-8 z-2 flex flex-col gap-3">
          <PlayAgain code={room.code} />
        </div>
      )}
    </>
  );
}
