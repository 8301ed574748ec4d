import { useMutation, useSubscription } from '@apollo/client/react';
import { uniqBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Weapon, WEAPONS } from '@/lib/weapons';
import type { Translate } from '@/lib/words/catalogue';
import type { ApiError } from '@/ui/shared/api/api-error';
import { explain } from '@/ui/shared/api/explain';
import { ChooseWeaponDocument, OpponentMovesDocument } from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { sharedList } from '@/ui/shared/kit/shared-list';
import type { Game } from './game';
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

/** Correspondence moves that the server may not have yet. They are sent when their game is next opened. */
const unsentMoves = sharedList('roshambo.unsent-moves');

function entryFor({ id, mySeat }: Game, { round, weapon }: Move): string {
  return `${id} ${mySeat} ${round} ${weapon}`;
}

/** The stored moves that follow on from those that the server has. */
function unsentIn(game: Game, round = game.myNextRound): Move[] {
  if (round === null) return [];
  const move = WEAPONS.map((weapon) => ({ round, weapon })).find((each) =>
    unsentMoves.get().includes(entryFor(game, each)),
  );
  return move ? [move, ...unsentIn(game, round + 1)] : [];
}

export function useMoves({ game, inCountdown, catchUpWith }: FollowedGame): Moves {
  const t = useTranslations();
  const [send] = useMutation(ChooseWeaponDocument, { context: UNTIL_ANSWERED });
  const [unanswered, setUnanswered] = useState<Move[]>([]);
  const [refusal, setRefusal] = useState<string | null>(null);
  const lastDelivery = useRef(Promise.resolve());

  const live = game.format === 'LIVE';
  const { myNextRound } = game;
  const ahead = uniqBy(unanswered, ({ round }) => round).filter(
    ({ round }) => round >= (myNextRound ?? Infinity),
  );
  const next = myNextRound && myNextRound + ahead.length;
  // A press during a reveal was meant for the round before, so it must not count for this one.
  const lastOpen = live ? (inCountdown && game.currentRound) || 0 : (game.totalRounds ?? 0);
  const openRound = next !== null && next <= lastOpen ? next : null;

  async function deliver(move: Move): Promise<void> {
    try {
      const { data } = await send({ variables: { gameId: game.id, ...move } });
      if (data) await catchUpWith(data.selectWeapon);
    } catch (error) {
      setRefusal(refusalOf(t, move, explain(t, error)));
    }
    setUnanswered((moves) => moves.filter((other) => other !== move));
    if (!live) unsentMoves.remove(entryFor(game, move));
  }

  function enqueue(move: Move): void {
    setUnanswered((moves) => [...moves, move]);
    if (!live) unsentMoves.add(entryFor(game, move));
    // Correspondence moves must arrive in order; a live one has no time to wait for the one before.
    lastDelivery.current = live ? deliver(move) : lastDelivery.current.then(() => deliver(move));
  }

  function choose(weapon: Weapon): void {
    if (openRound === null) return;
    setRefusal(null);
    enqueue({ round: openRound, weapon });
  }

  const resend = useEffectEvent(() => unsentIn(game).forEach(enqueue));
  useEffect(() => void resend(), []);

  const askBeforeLeaving = !live && ahead.length > 0;
  useEffect(() => {
    if (!askBeforeLeaving) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [askBeforeLeaving]);

  const { data } = useSubscription(OpponentMovesDocument, {
    variables: { gameId: game.id },
    skip: !live || game.mySeat === null || game.status !== 'ACTIVE',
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
  if (reason === 'ALREADY_CHOSEN') return t('game.alreadyChosen', { round });
  return TOO_LATE.includes(reason) ? t('game.choiceTooLate', { round }) : message;
}
