import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const TOURNAMENT_REASONS = {
  NO_SUCH_TOURNAMENT: {
    code: 'NOT_FOUND',
    fields: ['code'],
    say: msg('There is no tournament with that code. Check it against the screen.'),
  },
  TOURNAMENT_NAME_LENGTH: {
    code: 'BAD_USER_INPUT',
    fields: ['name'],
    say: msg<{ min: number; max: number }>("A tournament's name must have {min} to {max} characters."),
  },
  TOURNAMENT_NAME_UNPRINTABLE: {
    code: 'BAD_USER_INPUT',
    fields: ['name'],
    say: msg("A tournament's name must be printable text on one line. Try typing it afresh."),
  },
  MINUTES_WITHOUT_CLOCK: {
    code: 'BAD_USER_INPUT',
    fields: ['minutes'],
    say: msg('Only an arena has a length in minutes. Leave it out, or choose the arena.'),
  },
  BAD_START_TIME: {
    code: 'BAD_USER_INPUT',
    fields: ['startsAt'],
    say: msg('The start must be between now and a year from now.'),
  },
  TOO_MANY_FOR_FORMAT: {
    code: 'BAD_USER_INPUT',
    fields: ['format'],
    say: msg<{ count: number; max: number }>(
      'That format holds {max} entrants, and you have {count}. Choose another, such as the arena.',
    ),
  },
  TOO_MANY_TOURNAMENTS: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>(
      'You are hosting {max} unfinished tournaments, which is the limit. Finish or cancel one.',
    ),
  },
  NOT_THE_HOST: {
    code: 'FORBIDDEN',
    say: msg('Only the host of this tournament can do that.'),
  },
  TOURNAMENT_FULL: {
    code: 'CONFLICT',
    say: msg<{ max: number }>('This tournament is full, with {max} entrants. You can watch it.'),
  },
  TOURNAMENT_BEGUN: {
    code: 'BAD_REQUEST',
    say: msg('This tournament has already begun. You can watch it.'),
  },
  TOURNAMENT_NOT_BEGUN: {
    code: 'BAD_REQUEST',
    say: msg('This tournament has not begun yet.'),
  },
  NOT_AN_ARENA: {
    code: 'BAD_REQUEST',
    say: msg('Only an arena has breaks, and only an arena can be ended early.'),
  },
  NOT_PLAYING: {
    code: 'BAD_REQUEST',
    say: msg('You are not playing in this tournament.'),
  },
  TOURNAMENT_OVER: {
    code: 'BAD_REQUEST',
    say: msg('This tournament is over. Start a new one.'),
  },
  TOURNAMENT_CANCELLED: {
    code: 'BAD_REQUEST',
    say: msg('This tournament was cancelled. Start a new one.'),
  },
  TOURNAMENT_NOT_FINISHED: {
    code: 'BAD_REQUEST',
    say: msg('Only a tournament that has finished can be played again.'),
  },
  TOO_FEW_ENTRANTS: {
    code: 'BAD_REQUEST',
    say: msg<{ min: number }>(
      'A tournament needs at least {min} entrants. Wait for more, or add a house player.',
    ),
  },
  REMOVED_FROM_TOURNAMENT: {
    code: 'FORBIDDEN',
    say: msg('The host removed you from this tournament, so you cannot join it again.'),
  },
  NOT_AN_ENTRANT: {
    code: 'NOT_FOUND',
    fields: ['name'],
    say: msg('Nobody of that name is in this tournament.'),
  },
  NOT_A_HOUSE_PLAYER: {
    code: 'BAD_USER_INPUT',
    fields: ['name'],
    say: msg('Only house players can be added. Anyone else joins with the code.'),
  },
  NOT_A_FAN: {
    code: 'BAD_REQUEST',
    say: msg('Only those who have gone out of a running knockout have someone to cheer for.'),
  },
  MATCH_CANNOT_BE_CANCELLED: {
    code: 'BAD_REQUEST',
    say: msg('A tournament match cannot be cancelled. Resign once it has started, or leave the tournament.'),
  },
  MATCH_HAS_NO_REMATCH: {
    code: 'BAD_REQUEST',
    say: msg('A tournament match has no rematch. Challenge your opponent to a new game.'),
  },
} satisfies RefusalEntries;
