import { clamp } from 'es-toolkit';
import { useEffect, useEffectEvent, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import { LEAD_IN_MS } from '@/lib/game/timing';
import type { Round } from '@/lib/round';
import { usePageVisible } from '@/ui/shared/kit/visibility';
import { isLongMatch, roundsOf } from './game';
import type { FollowedGame } from './use-game';

/** Long enough for the hands to open and the blow to land. */
const SHORTEST_REVEAL_MS = 1400;

export interface Playback {
  /** The round on show, or undefined once the screen has caught up with the game. */
  round: Round | undefined;
  /** The rounds up to that one. The screen shows no later one, so as not to spoil the result. */
  shown: Round[];
  /** Whether the screen has reached the end of the game at least once. */
  resultKnown: boolean;
  paused: boolean;
  /** Stops at a round. Any number past the last is the present. */
  stopAt: (number: number) => void;
  playFrom: (number: number) => void;
}

/** Shows the revealed rounds one at a time, however fast they come. It serves live play and replays alike. */
export function usePlayback(
  { game, countdownFrom, pastRounds }: FollowedGame,
  mustChoose: boolean,
): Playback {
  const rounds = roundsOf(game);
  const startsAtFirstRound = game.format === 'CORRESPONDENCE' && game.mySeat !== null;
  const [{ number, paused }, setPlace] = useState({
    number: startsAtFirstRound ? 1 : rounds.length + 1,
    paused: false,
  });
  const [resultKnown, setResultKnown] = useState(false);
  const playFrom = (from: number): void => setPlace({ number: from, paused: false });

  if (!startsAtFirstRound && !resultKnown && number <= pastRounds) playFrom(pastRounds + 1);
  // There is no time for old rounds when the player's clock is running, or when bots race through a long match.
  const skipsToLatest = mustChoose || (isLongMatch(game) && !resultKnown);
  if (skipsToLatest && number < rounds.length) playFrom(rounds.length);
  const round = rounds[number - 1];
  if (hasEnded(game) && !round && !resultKnown) setResultKnown(true);

  // In a running game a reveal fills the next round's lead-in, and is brisk when the screen is behind.
  const revealMs = useEffectEvent(() => {
    if (countdownFrom === null) return LEAD_IN_MS;
    const spareMs = number < rounds.length ? 0 : Math.ceil(countdownFrom - performance.now());
    return clamp(spareMs, SHORTEST_REVEAL_MS, LEAD_IN_MS);
  });
  // An ended game's last rounds play only while the page is visible.
  const watched = usePageVisible() || !hasEnded(game);
  const running = round !== undefined && !paused && watched;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setPlace({ number: number + 1, paused: false }), revealMs());
    return () => clearTimeout(timer);
  }, [number, running]);

  return {
    round,
    shown: rounds.slice(0, number),
    resultKnown,
    paused,
    stopAt: (at) => setPlace({ number: at, paused: at <= rounds.length }),
    playFrom,
  };
}
