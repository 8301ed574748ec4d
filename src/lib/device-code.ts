import { MINUTE } from './time';

/** Longer than an invitation, as it opens an account. */
export const DEVICE_CODE_LENGTH = 9;
export const DEVICE_CODE_MS = 10 * MINUTE;
