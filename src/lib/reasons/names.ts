import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

export const NAME_REASONS = {
  NO_SUCH_USER: {
    code: 'NOT_FOUND',
    fields: ['name', 'opponent'],
    say: msg('There is no player with that name. Check the spelling.'),
  },
  HOUSE_PLAYER: {
    code: 'BAD_REQUEST',
    fields: ['name'],
    say: msg('That is a house player. It is part of the site, and has no account to change.'),
  },
  NO_SUCH_USER_ID: { code: 'NOT_FOUND', fields: ['id'], say: msg('There is no player with that id.') },
  NAME_TAKEN: {
    code: 'CONFLICT',
    fields: ['newName', 'name'],
    say: msg('That name is taken. Pick another, or sign in if it is yours.'),
  },
  NAME_LOOKS_TAKEN: {
    code: 'CONFLICT',
    fields: ['newName', 'name'],
    say: msg<{ takenName: string }>(
      'That name looks too much like "{takenName}", which is taken. Pick another.',
    ),
  },
  NAME_LENGTH: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg<{ min: number; max: number }>('A name must have {min} to {max} characters.'),
  },
  NAME_INVISIBLE: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg('A name cannot hold invisible characters. Try typing it afresh.'),
  },
  NAME_CHARACTER: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg<{ character: string }>(
      'A name cannot hold "{character}". Use letters, digits, spaces, "_", "-" and ".".',
    ),
  },
  NAME_STACKS_ACCENTS: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg<{ max: number }>('One letter cannot carry more than {max} accents.'),
  },
  NAME_NEEDS_LETTER: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg('A name needs at least one letter or digit.'),
  },
  NAME_MIXES_SCRIPTS: {
    code: 'BAD_USER_INPUT',
    fields: ['newName', 'name'],
    say: msg('One word cannot mix Latin, Cyrillic and Greek letters. Keep each word to one alphabet.'),
  },
} satisfies RefusalEntries;
