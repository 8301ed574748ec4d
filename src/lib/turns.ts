/** Beyond so many nodes, several share a turn, so that none waits long for its own. */
const MAX_TURNS = 8;

/** Nodes that know of each other take the periods of the clock in turn, with nothing to agree on and no leader to lose. */
export function hasTurn(ownId: string, peerIds: readonly string[], period: number): boolean {
  const turns = Math.min(peerIds.length + 1, MAX_TURNS);
  return period % turns === peerIds.filter((id) => id < ownId).length % turns;
}
