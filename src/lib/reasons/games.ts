import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const GAME_REASONS = {
  NO_SUCH_GAME: {
    code: 'NOT_FOUND',
    fields: ['gameId', 'id'],
    say: msg('There is no such game. Check the link or the id.'),
  },
  NOT_A_PLAYER: {
    code: 'FORBIDDEN',
    say: msg('Only the players of this game can do that. You can watch it.'),
  },
  GAME_OVER: {
    code: 'BAD_REQUEST',
    say: msg('This game is over. Start a new one.'),
  },
  GAME_CANCELLED: {
    code: 'BAD_REQUEST',
    say: msg('This game was cancelled. Start a new one.'),
  },
  GAME_NOT_STARTED: {
    code: 'BAD_REQUEST',
    say: msg('This game has not started. Both players must be ready first.'),
  },
  GAME_TOO_BUSY: {
    code: 'SERVICE_UNAVAILABLE',
    say: msg('This game is changing too fast. Try again in a moment.'),
  },
  OPPONENT_IS_SELF: {
    code: 'BAD_USER_INPUT',
    fields: ['opponent'],
    say: msg('You cannot play yourself. Name another player.'),
  },
  OPPONENT_DELETED: {
    code: 'BAD_REQUEST',
    say: msg('Your opponent has deleted their account. Challenge someone else.'),
  },
  TWO_LENGTHS: {
    code: 'BAD_USER_INPUT',
    fields: ['totalRounds'],
    say: msg('Give scoreLimit to play to a score, or totalRounds for a long match, but not both.'),
  },
  TOO_MANY_GAMES: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>(
      'You have created {max} unfinished games, which is the limit. Finish or cancel one.',
    ),
  },
  TOO_MANY_CHALLENGES: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>(
      'This player has {max} unanswered challenges from you, which is the limit. Wait, or cancel one.',
    ),
  },
  OPPONENT_OVERBOOKED: {
    code: 'BAD_REQUEST',
    fields: ['opponent'],
    say: msg<{ max: number }>(
      'This player has {max} challenges to answer, which is the limit. Try again later.',
    ),
  },
  SEATS_TAKEN: {
    code: 'CONFLICT',
    say: msg('Both seats are taken. You can watch this game.'),
  },
  SEAT_RESERVED: {
    code: 'FORBIDDEN',
    say: msg('This seat is reserved for another player. You can watch this game.'),
  },
  ALREADY_CHOSEN: {
    code: 'CONFLICT',
    say: msg('You have already chosen for this round, and a choice is final.'),
  },
  WRONG_ROUND: {
    code: 'BAD_REQUEST',
    fields: ['round'],
    say: msg<{ round: number; nextRound: number }>(
      'Round {round} is not open. Your next round is {nextRound}.',
    ),
  },
  ROUND_NOT_OPEN: {
    code: 'BAD_REQUEST',
    fields: ['round'],
    say: msg<{ round: number }>('Round {round} is not open. Wait for your opponent to choose.'),
  },
  ALL_ROUNDS_FILLED: {
    code: 'BAD_REQUEST',
    say: msg('You have filled every round. Wait for your opponent.'),
  },
  TOO_LATE_TO_CANCEL: {
    code: 'BAD_REQUEST',
    say: msg('Play has begun, so it is too late to cancel. Use resignGame to give up.'),
  },
  CANNOT_RESIGN: {
    code: 'BAD_REQUEST',
    say: msg('Only a live game that has started can be resigned. Use cancelGame.'),
  },
  REMATCH_TOO_SOON: {
    code: 'BAD_REQUEST',
    say: msg('Finish this game before asking for a rematch.'),
  },
  NOBODY_JOINED: {
    code: 'BAD_REQUEST',
    say: msg('Nobody joined this game. Start a new one.'),
  },
} satisfies RefusalEntries;
