import type { Client } from '../../support/client';

/** Has an API client show up to each of its games and always throw one weapon. Close the socket that it gives. */
export async function alwaysThrow(client: Client, weapon: string) {
  const feed = await client.watch('myGameUpdated', {}, 'id status mySeat myNextRound players { ready }');
  feed.socket.ws.on('message', (frame) => {
    const game = JSON.parse(frame).payload?.data?.myGameUpdated;
    const ignore = () => undefined;
    if (game?.status === 'WAITING' && !game.players[game.mySeat].ready)
      client.act('ready', game).catch(ignore);
    if (game?.myNextRound) client.throw(game, weapon, game.myNextRound).catch(ignore);
  });
  return feed.socket;
}

export async function openCup(host: Client, entrants: Client[], settings = {}) {
  const form = { name: 'Cup', scoreLimit: 1, roundSeconds: 60, showUpSeconds: 120, ...settings };
  const { code } = await host.mutate('newTournament', form, 'code');
  for (const entrant of entrants) await entrant.mutate('joinTournament', { code }, 'code');
  return { code, path: `/t/${code}`, start: () => host.mutate('startTournament', { code }, 'code') };
}
