import type { EndReason, GameFormat, GameStatus } from '@/lib/game/state';
import type { Weapon } from '@/lib/weapons';
import { enumOf } from './declare';

export const WeaponEnum = enumOf<Weapon>('Weapon', 'What a player throws.', {
  ROCK: 'Beats scissors.',
  PAPER: 'Beats rock.',
  SCISSORS: 'Beats paper.',
});

export const GameFormatEnum = enumOf<GameFormat>('GameFormat', 'How a game is paced.', {
  LIVE: 'Played together against a countdown, to a score or for a set number of rounds.',
  CORRESPONDENCE: 'Each player fills a set number of rounds in their own time; all are revealed at the end.',
});

export const GameStatusEnum = enumOf<GameStatus>('GameStatus', 'Where a game is in its life.', {
  WAITING: 'A live game before both seats are taken and both players are ready.',
  ACTIVE: 'Being played.',
  FINISHED: 'Ended with a win or a draw.',
  CANCELLED: 'Ended without a result.',
});

export const EndReasonEnum = enumOf<EndReason>('EndReason', 'Why a game ended.', {
  SCORE_LIMIT: 'A player reached the score limit.',
  ALL_ROUNDS_PLAYED: 'The last round was played: the agreed one, or the 500th of a game to a score.',
  RESIGNED: 'A player gave up, which is a loss.',
  CANCELLED: 'A player cancelled it or declined the invitation.',
  ABANDONED: 'Nobody played on.',
});
