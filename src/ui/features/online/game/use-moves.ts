import { useMutation, useSubscription } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { type Translate, useT } from '#words';
import type { Weapon } from '@/lib/weapons';
import type { ApiError } from '@/ui/shared/api/api-error';
import { explain } from '@/ui/shared/api/explain';
import { ChooseWeaponDocument, OpponentMovesDocument } from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import type { FollowedGame } from './use-game';

interface Move {
  round: number;
  weapon: Weapon;
}

export interface Moves {
  /** The viewer's unrevealed weapons in order, those still on their way included. */
  chosen: Weapon[];
  /** How many of those, at the end, the server is not known to have. */
  sending: number;
  /** The round that a choice would be for now, if one may be made. */
  openRound: number | null;
  choose: (weapon: Weapon) => void;
  /** The last round for which the opponent is known to have chosen. */
  opponentRound: number | undefined;
  /** Why the last choice was taken back. */
  refusal: string | null;
}

export function useMoves({ game, counting, receive }: FollowedGame): Moves {
  const t = useT();
  const [send] = useMutation(ChooseWeaponDocument, { context: UNTIL_ANSWERED });
  const [unanswered, setUnanswered] = useState<Move[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const lastDelivery = useRef(Promise.resolve());

  const live = game.format === 'LIVE';
  const { myNextRound } = game;
  const ahead = unanswered.filter(({ round }) => myNextRound !== null && round >= myNextRound);
  const next = myNextRound && myNextRound + ahead.length;
  // A press during a reveal was meant for the round before, so it must not count for this one.
  const lastOpen = live ? (counting && game.currentRound) || 0 : (game.totalRounds ?? 0);
  const openRound = next !== null && next <= lastOpen ? next : null;

  async function deliver(move: Move): Promise<void> {
    try {
      const { data } = await send({ variables: { gameId: game.id, ...move } });
      if (data) receive(data.selectWeapon);
    } catch (error) {
      setRefusal(refusalOf(t, move, explain(t, error)));
    }
    setUnanswered((moves) => moves.filter((other) => other !== move));
  }

  function choose(weapon: Weapon): void {
    if (openRound === null) return;
    const move = { round: openRound, weapon };
    setRefusal(null);
    setUnanswered((moves) => [...moves, move]);
    // Correspondence moves must arrive in order; a live one has no time to wait for the one before.
    lastDelivery.current = live ? deliver(move) : lastDelivery.current.then(() => deliver(move));
  }

  const { data } = useSubscription(OpponentMovesDocument, {
    variables: { gameId: game.id },
    skip: !live || game.mySeat === null || game.status !== 'ACTIVE',
    fetchPolicy: 'no-cache',
  });

  return {
    chosen: [...game.myHiddenWeapons, ...ahead.map(({ weapon }) => weapon)],
    sending: ahead.length,
    openRound,
    choose,
    opponentRound: data?.opponentMoved.round,
    refusal,
  };
}

const TOO_LATE: ApiError['reason'][] = ['WRONG_ROUND', 'ROUND_NOT_OPEN', 'GAME_OVER', 'GAME_CANCELLED'];

function refusalOf(t: Translate, { round }: Move, { reason, message }: ApiError): string {
  if (reason === 'ALREADY_CHOSEN')
    return t('You had already chosen for round {round} elsewhere, and that choice stands.', { round });
  return TOO_LATE.includes(reason)
    ? t('Your choice for round {round} arrived too late to count.', { round })
    : message;
}
