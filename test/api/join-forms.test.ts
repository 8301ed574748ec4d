import { expect, test } from 'vitest';
import { useSite } from '../support/site';
import { Cup } from '../support/tournaments';

const site = useSite();

/** Sends an invitation's form as a browser does, and gives the address at which it ends. */
async function submit(path, name, { origin = site.url, keepsCookies = true } = {}) {
  let [address, cookie, status] = [path, '', 307];
  while (status === 307) {
    const response = await site.anyone.fetch(address, {
      method: 'POST',
      redirect: 'manual',
      headers: { origin, cookie },
      body: new URLSearchParams({ name }),
    });
    if (keepsCookies) cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    [address, status] = [response.headers.get('location'), response.status];
  }
  expect(status).toBe(303);
  return address;
}

async function newClub() {
  const owner = await site.anyone.signUp();
  const { id, code } = await owner.mutate('newClub', { name: 'Office', memberName: 'Boss' }, 'id code');
  const names = async () =>
    (await owner.query('club', { id }, 'members { nodes { name } }')).members.nodes.map(({ name }) => name);
  return { id, path: `/join/${code}`, names };
}

test('a guest joins a club and a tournament under a name that a stranger has on the site', async () => {
  const stranger = await site.anyone.signUp({ name: 'Zoë' });
  const club = await newClub();
  expect(await submit(club.path.toLowerCase(), ' Zoë ')).toBe(`/c/${club.id}`);
  expect(await club.names()).toEqual(['Boss', 'Zoë']);

  const { code } = await stranger.mutate('newTournament', { name: 'Cup' }, 'code');
  expect(await submit(`/t/${code}`, 'Zoë')).toBe(`/t/${code}`);
  const { standings } = await stranger.query('tournament', { code }, 'standings { nodes { name } }');
  expect(standings.nodes).toEqual([{ name: 'Zoë' }]);
});

test.each([
  ['boss', {}, 'refused=NAME_TAKEN_IN_GROUP&name=boss'],
  ['', {}, 'min=1&max=24&refused=NAME_LENGTH&name='],
  ['Ann', { keepsCookies: false }, 'refused=COOKIES_BLOCKED&name=Ann'],
  ['Ann', { origin: 'http://localhost:1' }, 'refused=ORIGIN_UNKNOWN&name=Ann'],
])('%j from a browser with %j comes back with the reason, and joins nobody', async (name, browser, query) => {
  const club = await newClub();
  expect(await submit(club.path, name, browser)).toBe(`${club.path}?${query}`);
  expect(await club.names()).toEqual(['Boss']);
});

test('a guest whom a club or a tournament refuses is not signed up', async () => {
  const host = await site.anyone.signUp();
  const [open, over] = [await Cup.open(host, [host]), await Cup.open(host, [])];
  await over.do(host, 'cancelTournament');
  const club = await newClub();
  const countUsers = () => site.sql('SELECT count(*) FROM users');
  const before = await countUsers();

  expect(await submit(club.path, 'Boss')).toContain('refused=NAME_TAKEN_IN_GROUP');
  expect(await submit(`/t/${open.code}`, host.name)).toContain('refused=NAME_TAKEN_IN_GROUP');
  expect(await submit(`/t/${over.code}`, 'Ann')).toContain('refused=TOURNAMENT_CANCELLED');
  expect(await submit('/t/nope', 'Ann')).toContain('refused=NO_SUCH_TOURNAMENT');
  expect(await countUsers()).toEqual(before);
});
