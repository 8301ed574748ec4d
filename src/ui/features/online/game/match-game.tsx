'use client';

import { useApolloClient } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { type ReactNode, useEffect, useState } from 'react';
import { useT } from '#words';
import { playSound } from '@/ui/shared/arena/sounds';
import type { EmbeddedGameProps } from '@/ui/shared/games/embedded-game';
import { Loading } from '@/ui/shared/kit/loading';
import { useTabTitle } from '@/ui/shared/kit/use-tab-title';
import { readyGames } from '../id-set';
import type { Game } from './game';
import { OnlineArena } from './online-arena';
import { Table } from './table';
import { fetchGame } from './use-game';
import { useOnlinePlay } from './use-online-play';

/** A tournament's match, which needs no "I'm ready": to have the page open is to show up. Key it by the game. */
export function MatchGame({ id, ...props }: EmbeddedGameProps): ReactNode {
  const client = useApolloClient();
  const [game, setGame] = useState<Game>();
  useEffect(() => void fetchGame(client, id).then(setGame, noop), [client, id]);
  return game ? <LoadedMatch initial={game} {...props} /> : <Loading />;
}

function LoadedMatch({
  initial,
  watching,
  onShown,
}: Omit<EmbeddedGameProps, 'id'> & { initial: Game }): ReactNode {
  const t = useT();
  const play = useOnlinePlay(initial);
  const { id } = initial;
  const called = !watching && play.seat !== null && play.game.status === 'WAITING';
  useEffect(() => {
    if (!called) return;
    readyGames.add(id);
    playSound('lock');
  }, [called, id]);
  useTabTitle(called ? t('Your match is starting!') : null);

  const { resultKnown } = play.playback;
  useEffect(() => {
    if (resultKnown) onShown(id);
  }, [resultKnown, onShown, id]);

  return watching ? <OnlineArena play={{ ...play, seat: null }} /> : <Table play={play} />;
}
