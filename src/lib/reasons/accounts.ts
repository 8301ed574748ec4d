import { msg } from '../words/message';
import type { RefusalEntries } from './entry';

const FOR_THE_OPERATOR = msg("This is for the server's operator: send ADMIN_TOKEN as the bearer token.");

export const ACCOUNT_REASONS = {
  NOT_SIGNED_IN: {
    code: 'UNAUTHENTICATED',
    say: msg('Sign in first: get a token from createUser or signIn, and send it as a bearer token.'),
  },
  SIGN_IN_FAILED: {
    code: 'UNAUTHENTICATED',
    say: msg('That name and password do not match. Check both, or reset your password.'),
  },
  COOKIES_BLOCKED: {
    code: 'BAD_REQUEST',
    say: msg(
      'Your name is kept in a cookie, and cookies are blocked. Allow them for this site and try again.',
    ),
  },
  COOKIE_NEEDS_HTTPS: {
    code: 'BAD_REQUEST',
    say: msg<{ url: string }>(
      'Your name is kept in a cookie that needs https. Open the site at {url} and try again.',
    ),
  },
  ORIGIN_UNKNOWN: {
    code: 'BAD_REQUEST',
    say: msg(
      'Nobody can sign in at this address, because a proxy does not pass on the Host header. Whoever runs the site must pass it on, or set PUBLIC_URL.',
    ),
  },
  NAME_WOULD_BE_LOST: {
    code: 'CONFLICT',
    say: msg<{ name: string }>(
      'This browser is signed in as {name}, who has no password and would be lost. Add one on the account page, or sign out there.',
    ),
  },
  ACCOUNT_DELETED: {
    code: 'UNAUTHENTICATED',
    say: msg('This account has been deleted.'),
  },
  NEEDS_SESSION: {
    code: 'FORBIDDEN',
    say: msg('An API token plays games but cannot see or change the account. Sign in instead.'),
  },
  NEEDS_ADMIN_TOKEN: {
    code: 'UNAUTHENTICATED',
    say: FOR_THE_OPERATOR,
  },
  NOT_THE_OPERATOR: {
    code: 'FORBIDDEN',
    say: FOR_THE_OPERATOR,
  },
  PASSWORD_LENGTH: {
    code: 'BAD_USER_INPUT',
    fields: ['password'],
    say: msg<{ min: number; max: number }>('A password must have {min} to {max} characters.'),
  },
  PASSWORD_NEEDED: {
    code: 'FORBIDDEN',
    fields: ['currentPassword'],
    say: msg('Give your current password to make this change.'),
  },
  WRONG_PASSWORD: {
    code: 'FORBIDDEN',
    fields: ['currentPassword'],
    say: msg('That is not your current password. Try again, or reset it.'),
  },
  PASSWORD_JUST_CHANGED: {
    code: 'CONFLICT',
    say: msg('The password has just been changed. Try again with the new one.'),
  },
  BAD_EMAIL: {
    code: 'BAD_USER_INPUT',
    fields: ['email'],
    say: msg('That is not an e-mail address. It should look like name@example.com.'),
  },
  UNKNOWN_LANGUAGE: {
    code: 'BAD_USER_INPUT',
    fields: ['language'],
    say: msg<{ known: string }>('The language must be one of: {known}.'),
  },
  NO_MAIL: {
    code: 'BAD_REQUEST',
    say: msg('This server sends no mail. Ask whoever runs it for help.'),
  },
  NOTHING_TO_CONFIRM: {
    code: 'BAD_REQUEST',
    say: msg('You have no address that is waiting to be confirmed.'),
  },
  EMAIL_REFUSED: {
    code: 'BAD_REQUEST',
    say: msg('The mail server refused mail to this address. Check it, and save it again to retry.'),
  },
  DEAD_LINK: {
    code: 'NOT_FOUND',
    fields: ['token'],
    say: msg('This link has expired or has been used. Ask for a new one.'),
  },
  UNKNOWN_UNSUBSCRIBE_LINK: {
    code: 'NOT_FOUND',
    fields: ['token'],
    say: msg('This unsubscribe link is not known. Turn reminders off on your account page.'),
  },
  BAD_TOKEN_LABEL: {
    code: 'BAD_USER_INPUT',
    fields: ['label'],
    say: msg<{ max: number }>("A token's label must have 1 to {max} printable characters."),
  },
  TOO_MANY_TOKENS: {
    code: 'BAD_REQUEST',
    say: msg<{ max: number }>('You have {max} API tokens, which is the limit. Revoke one.'),
  },
  NO_SUCH_TOKEN: {
    code: 'NOT_FOUND',
    fields: ['id'],
    say: msg('You have no API token with that id. See viewer.apiTokens.'),
  },
} satisfies RefusalEntries;
