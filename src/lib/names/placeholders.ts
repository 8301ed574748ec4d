// Nobody can register these, as a name cannot hold brackets.

export const DELETED_NAME = '[deleted]';

/** Stands for an entrant whom a tournament's host removed. */
export const REMOVED_NAME = '[removed]';
