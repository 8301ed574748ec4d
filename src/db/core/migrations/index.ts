import { Initial1798156800000 } from './1798156800000-initial';

/** Oldest first. A released migration is never edited. Their count is the format version. */
export const MIGRATIONS = [Initial1798156800000];
