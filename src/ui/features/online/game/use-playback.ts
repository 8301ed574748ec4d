import { clamp } from 'es-toolkit';
import { useEffect, useEffectEvent, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import { LEAD_IN_MS } from '@/lib/game/timing';
import type { Round } from '@/lib/round';
import { isLongMatch, roundsOf } from './game';
import type { FollowedGame } from './use-game';
import { usePageVisible } from '@/ui/shared/kit/visibility';

/** Long enough for the hands to open and the blow to land. */
const SHORTEST_REVEAL_MS = 1400;

export interface Playback {
  /** The round on show, or undefined once the screen has caught up with the game. */
  round: Round | undefined;
  /** The rounds up to that one. The screen tells no more than these, so as not to spoil the rest. */
  told: Round[];
  /** Whether the screen has reached the end of the game at least once. */
  resultKnown: boolean;
  paused: boolean;
  /** Stops at a round. Any number past the last is the present. */
  stopAt: (number: number) => void;
  playFrom: (number: number) => void;
}

/** Shows the revealed rounds one at a time, however fast they come. It serves live play and replays alike. */
export function usePlayback({ game, countsFrom, pastRounds }: FollowedGame, mustChoose: boolean): Playback {
  const rounds = roundsOf(game);
  const playsOut = game.format === 'CORRESPONDENCE' && game.mySeat !== null;
  const [{ number, paused }, setPlace] = useState({
    number: playsOut ? 1 : rounds.length + 1,
    paused: false,
  });
  const [resultKnown, setResultKnown] = useState(false);
  const playFrom = (from: number): void => setPlace({ number: from, paused: false });

  if (!playsOut && !resultKnown && number <= pastRounds) playFrom(pastRounds + 1);
  // A player who is back from an outage has a clock running, and no time for old rounds.
  // Nor can the screen keep up with two bots in a long match.
  const hurried = mustChoose || (isLongMatch(game) && !resultKnown);
  if (hurried && number < rounds.length) playFrom(rounds.length);
  const round = rounds[number - 1];
  if (hasEnded(game) && !round && !resultKnown) setResultKnown(true);

  // In a running game a reveal fills the next round's lead-in, and is brisk when the screen is behind.
  const revealMs = useEffectEvent(() => {
    if (countsFrom === null) return LEAD_IN_MS;
    const spareMs = number < rounds.length ? 0 : Math.ceil(countsFrom - performance.now());
    return clamp(spareMs, SHORTEST_REVEAL_MS, LEAD_IN_MS);
  });
  // The end of a game waits for someone to see it.
  const watched = usePageVisible() || !hasEnded(game);
  const running = round !== undefined && !paused && watched;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setPlace({ number: number + 1, paused: false }), revealMs());
    return () => clearTimeout(timer);
  }, [number, running]);

  return {
    round,
    told: rounds.slice(0, number),
    resultKnown,
    paused,
    stopAt: (at) => setPlace({ number: at, paused: at <= rounds.length }),
    playFrom,
  };
}
