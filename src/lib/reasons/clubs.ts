import { reason } from './reason';

export const CLUB_REASONS = {
  NO_SUCH_CLUB: reason('NOT_FOUND', 'club', 'id'),
  NO_SUCH_INVITATION: reason('NOT_FOUND', 'code'),
  NOT_A_MEMBER: reason('NOT_FOUND', 'opponent', 'userId'),
  NOT_AN_OWNER: reason('FORBIDDEN'),
  OWNER_REMOVES_SELF: reason('BAD_REQUEST', 'userId'),
  REMOVED_FROM_CLUB: reason('FORBIDDEN'),
  CLUB_FULL: reason<{ max: number }>('CONFLICT'),
  TOO_MANY_CLUBS: reason<{ max: number }>('BAD_REQUEST'),
  NAME_TAKEN_IN_GROUP: reason('CONFLICT', 'name', 'memberName'),
  UNKNOWN_TIME_ZONE: reason('BAD_USER_INPUT', 'timeZone'),
  CLUB_NAME_LENGTH: reason<{ min: number; max: number }>('BAD_USER_INPUT', 'name'),
  CLUB_NAME_UNPRINTABLE: reason('BAD_USER_INPUT', 'name'),
  CHAT_URL_REFUSED: reason<{ hosts: string }>('BAD_USER_INPUT', 'url'),
  NO_CHAT: reason('BAD_REQUEST'),
};
