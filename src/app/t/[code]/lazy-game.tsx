'use client';

import dynamic from 'next/dynamic';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';
import { Loading } from '@/ui/shared/kit/loading';

/** A guest can type their name without waiting for the game's code. */
export const LazyGame = dynamic(
  () => import('@/ui/features/game/game-page').then((module) => module.MatchGame),
  { loading: () => <Loading /> },
) as EmbeddedGame;
