import { useSubscription } from '@apollo/client/react';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { hasEnded } from '@/lib/game/state';
import { housePlayerCalled } from '@/lib/house/roster';
import { scoresOf } from '@/lib/round';
import { otherSeat, type Pair, perSeat, type Seat } from '@/lib/seats';
import type { Translate } from '@/lib/words/catalogue';
import type { Game } from '@/ui/features/game/game';
import type { OnlinePlay } from '@/ui/features/game/use-play';
import { ContenderOnlineDocument } from '@/ui/shared/api/generated/graphql';
import { endKindOf, isPaired, sidesOf, termsOf } from '@/ui/shared/games/outline';
import { Situation } from '@/ui/shared/games/terms';
import { Badge } from '@/ui/shared/kit/badge';
import { HouseFace } from '@/ui/shared/players/house-face';
import { nameTag } from '@/ui/shared/players/name';
import { KindBadge } from '@/ui/shared/players/player-link';
import { Ring } from '@/ui/shared/ring/ring';
import type { RingPhase, RingSide } from '@/ui/shared/ring/types';
import { winnerSeatOf } from './game';

export function OnlineRing({ play }: { play: OnlinePlay }): ReactNode {
  const t = useTranslations();
  const { game, moves } = play;
  const phase = phaseOf(play);
  const sides = perSeat((seat) => sideOf(t, play, seat));
  const [headline, detail] = commentaryOn(t, play, phase, sides);
  return (
    <Ring
      phase={phase}
      sides={sides}
      goal={game.totalRounds ? { totalRounds: game.totalRounds } : { scoreLimit: game.scoreLimit ?? 0 }}
      roundNumber={moves.openRound ?? undefined}
      headline={headline}
      detail={detail}
    />
  );
}

function phaseOf({ game, playback, deadline, inCountdown }: OnlinePlay): RingPhase {
  if (playback.round) return { kind: 'reveal', round: playback.round };
  if (game.status === 'CANCELLED') return { kind: 'over', winnerSeat: null };
  if (game.status === 'FINISHED') {
    const round = game.endReason === 'RESIGNED' ? undefined : playback.shown.at(-1);
    return { kind: 'over', winnerSeat: winnerSeatOf(game), round };
  }
  if (game.currentRound === null) return { kind: 'idle' };
  return deadline !== null && inCountdown ? { kind: 'countdown', deadline } : { kind: 'lead-in' };
}

function sideOf(t: Translate, play: OnlinePlay, seat: Seat): RingSide {
  const { game, moves, playback } = play;
  const player = game.players[seat];
  const mine = seat === play.seat;
  const secret = game.format === 'CORRESPONDENCE' && game.status !== 'FINISHED';
  const house = housePlayerCalled(player?.user.name ?? '');
  const side = {
    face: house && <HouseFace player={house} />,
    name: sidesOf(game)[seat]?.name ?? (play.mayJoin ? t('game.youQuestion') : '…'),
    score: secret ? null : scoresOf(playback.shown)[seat],
    setsWon: setsWonBy(play, seat),
    status: <SideStatus play={play} seat={seat} />,
  };
  if (!player || hasEnded(game) || playback.round) return side;
  if (secret) return { ...side, lockedIn: player.hiddenMoves === game.totalRounds };
  if (mine) return { ...side, ownChoice: moves.chosen[0], sending: moves.sending > 0 };
  return { ...side, lockedIn: player.hiddenMoves > 0 || moves.opponentRound === game.currentRound };
}

/** Shown from the first rematch on. This game counts only once its end is on screen. */
function setsWonBy({ game, playback }: OnlinePlay, seat: Seat): number | undefined {
  const winnerSeat = winnerSeatOf(game);
  const before = perSeat((each) => (game.players[each]?.setsWon ?? 0) - Number(each === winnerSeat));
  if (before[0] + before[1] === 0 || !game.players[seat]) return undefined;
  return before[seat] + Number(seat === winnerSeat && !playback.round);
}

/** The badges under a name in the ring. */
function SideStatus({ play, seat }: { play: OnlinePlay; seat: Seat }): ReactNode {
  const t = useTranslations();
  const { game, moves } = play;
  const player = game.players[seat];
  const user = sidesOf(game)[seat]?.user;
  if (!user) return null;
  const mine = seat === play.seat;
  const isSealed = game.seal !== null || game.rounds.some(({ sealedText }) => sealedText);
  // Only the server's own players have sealed throws, and they cannot lose their connection.
  const onServer = housePlayerCalled(user.name) !== undefined || (user.isBot && isSealed);
  const isFan = play.seat === null && game.tournamentCode !== null;
  const live = game.format === 'LIVE';
  const ready = game.status === 'WAITING' && player?.ready;
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center gap-1 *:text-xs/5 @2xl:*:text-sm/6',
        seat === 1 && 'justify-end',
      )}
    >
      {mine && <Badge tone="gold">{t('game.you')}</Badge>}
      <KindBadge user={user} />
      {ready && <Badge tone="green">{t('game.ready')}</Badge>}
      {live && !mine && !onServer && !isFan && !ready && !hasEnded(game) && <Presence name={user.name} />}
      {!live && game.status === 'ACTIVE' && (
        <Badge>
          {t.rich('game.chosenCount', {
            count: mine ? moves.chosen.length : (player?.hiddenMoves ?? ''),
            total: game.totalRounds ?? '',
            wide: (text) => <span className="@max-md:sr-only">{text}</span>,
          })}
        </Badge>
      )}
    </div>
  );
}

function Presence({ name }: { name: string }): ReactNode {
  const t = useTranslations();
  const { data } = useSubscription(ContenderOnlineDocument, { variables: { name } });
  if (!data) return null;
  return (
    <Badge aria-live="polite">
      <span className={clsx('size-2.5 rounded-full border-2', data.onlineUpdated && 'bg-green')} />
      {data.onlineUpdated ? t('game.connected') : t('game.disconnected')}
    </Badge>
  );
}

/** The two lines under the hands. One left undefined is the usual one for the phase. */
type Lines = [headline?: ReactNode, detail?: ReactNode];

function commentaryOn(t: Translate, play: OnlinePlay, phase: RingPhase, sides: Pair<RingSide>): Lines {
  if (phase.kind === 'over') return onEnding(t, play);
  if (phase.kind === 'countdown') return onCountdown(t, play, sides);
  if (phase.kind === 'lead-in' && play.deadline === null) return [t('game.connecting')];
  if (phase.kind !== 'idle') return [];
  return play.game.format === 'LIVE' ? onWaiting(t, play, sides) : onCorrespondence(t, play, sides);
}

function named({ name }: { name: string }): () => ReactNode {
  return nameTag(name, 'font-sans font-extrabold');
}

function situationIn({ situation }: Game): ReactNode {
  return <Situation of={situation} />;
}

function onWaiting(t: Translate, { game, seat, mayJoin, ready }: OnlinePlay, sides: Pair<RingSide>): Lines {
  const terms = termsOf(t, game);
  if (mayJoin) return [t.rich('game.challengeHeading', { name: named(sides[0]) }), terms];
  if (seat === null) return [t('game.aboutToStart'), situationIn(game)];
  const opponent = named(sides[otherSeat(seat)]);
  if (isPaired(game) && !ready)
    return [t('ring.readyQuestion'), t.rich('game.againstOpponentTerms', { opponent, terms })];
  if (game.tournamentCode) return [t.rich('game.awaitingChoice', { opponent }), t('game.walkoverHint')];
  if (isPaired(game) || game.invited) return [t.rich('game.awaitingChoice', { opponent }), terms];
  return [game.listed ? t('game.searching') : t('game.waitingForFriend'), terms];
}

function onCountdown(t: Translate, { game, seat, moves }: OnlinePlay, sides: Pair<RingSide>): Lines {
  if (seat === null) return [t('game.roundNumber', { round: game.currentRound ?? '' }), t('game.secretHint')];
  const opponent = sides[otherSeat(seat)];
  if (moves.sending > 0) return [t('ring.sending'), t('game.sendingHint')];
  if (moves.chosen.length > 0)
    return [t('ring.lockedIn'), t.rich('game.awaitingOpponent', { opponent: named(opponent) })];
  return [
    undefined,
    opponent.lockedIn ? t.rich('game.opponentHasChosen', { opponent: named(opponent) }) : undefined,
  ];
}

function onCorrespondence(t: Translate, { game, seat, moves }: OnlinePlay, sides: Pair<RingSide>): Lines {
  const secrecy = t('game.revealHint');
  if (seat === null) return [t('game.inPlay'), secrecy];
  if (moves.openRound !== null)
    return [
      t('game.chooseForRound', { round: moves.openRound }),
      moves.sending > 0 ? t('ring.sending') : secrecy,
    ];
  if (game.myNextRound !== null) return [t('game.sendingYourRounds'), t('game.keepOpen')];
  return [t.rich('game.awaitingChoice', { opponent: named(sides[otherSeat(seat)]) }), t('game.roundsFilled')];
}

function onEnding(t: Translate, { game }: OnlinePlay): Lines {
  if (game.status === 'CANCELLED') return onCancellation(t, game);
  if (!game.winner) return [t('game.itsADraw'), situationIn(game)];
  return game.endReason === 'RESIGNED' ? [undefined, situationIn(game)] : [];
}

function onCancellation(t: Translate, game: Game): Lines {
  const outcome = endKindOf(game);
  if (game.tournamentCode) return [t('game.notPlayedOut'), t('game.notRecorded')];
  if (outcome === 'expired') return [t('game.gameExpired'), t('game.nobodyPlayedOn')];
  const ender = sidesOf(game).find((side) => side && side.user.id === game.endedBy?.id);
  if (!ender) return [t('game.gameCancelled'), t('game.notCounted')];
  const name = named(ender);
  if (outcome === 'declined') return [t('game.challengeDeclined'), t.rich('game.declinedBy', { name })];
  return [t('game.gameCancelled'), t.rich('game.cancelledBy', { name })];
}
