// Games in a wanted state, reached through the API.

export async function startLive(host, guest, settings = {}) {
  const game = await host.mutate('newLiveGame', { opponent: guest.name, roundSeconds: 60, ...settings });
  await guest.act('joinGame', game);
  await host.act('ready', game);
  return guest.act('ready', game);
}

export function startCorrespondence(host, guest, totalRounds = 1) {
  return host.mutate('newGame', { opponent: guest.name, totalRounds });
}

/** A finished game of one round. */
export async function playOut(host, guest, [hostWeapon, guestWeapon]) {
  const game = await startCorrespondence(host, guest);
  await host.throw(game, hostWeapon);
  return guest.throw(game, guestWeapon);
}

export const beat = (winner, loser) => playOut(winner, loser, ['SCISSORS', 'PAPER']);
