import { expect, test } from 'vitest';
import { DAY } from '@/lib/time';
import { freshName } from '../support/client';
import { expectRefusal } from '../support/expectations';
import { useSite } from '../support/site';

const site = useSite({ ADMIN_TOKEN: 'the token of the operator' });
const password = 'correct horse battery';

test('a name is shown as typed and is found, and taken, in any spelling', async () => {
  const { name } = await site.anyone.signUp({ name: ' Zoë   Straße ', email: '', password: '' });
  expect(name).toBe('Zoë Straße');
  for (const spelling of ['ZOË STRASSE', 'zoe\u0308  straße ', 'Ｚoë Straße']) {
    expect(await site.anyone.query('user', { name: spelling }, 'name')).toEqual({ name });
    await expectRefusal(site.anyone.signUp({ name: spelling }), 'CONFLICT', /taken/);
  }
});

test('of ten sign-ups at once with one name, one succeeds', async () => {
  const results = await Promise.allSettled(
    Array.from({ length: 10 }, () => site.anyone.signUp({ name: 'Popular' })),
  );
  expect(results.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual([
    ...Array(9).fill('CONFLICT'),
    'ok',
  ]);
});

test('a name that looks like a taken one is refused, until that one is gone', async () => {
  const pace = await site.anyone.signUp({ name: 'Pace' });
  await expectRefusal(site.anyone.signUp({ name: 'Расе' }), 'CONFLICT', /looks too much like "Pace"/);
  await pace.mutate('deleteAccount', {}, '');
  expect((await site.anyone.signUp({ name: 'Расе' })).name).toBe('Расе');
});

test('the operator can give a user a look-alike of their own name, but not of another', async () => {
  const [tom, other] = [await site.anyone.signUp({ name: 'TOM' }), await site.anyone.signUp()];
  const rename = ({ name }) =>
    site.anyone
      .with({ token: 'the token of the operator' })
      .mutate('adminRenameUser', { name, newName: 'ΤΟΜ' }, 'name');
  await expectRefusal(rename(other), 'CONFLICT', /looks too much like/);
  expect(await rename(tom)).toEqual({ name: 'ΤΟΜ' });
});

test('an id finds its user through a new name and a deletion', async () => {
  const user = await site.anyone.signUp();
  const { id } = await user.query('user', { name: user.name }, 'id');
  const newName = freshName();
  await user
    .with({ token: 'the token of the operator' })
    .mutate('adminRenameUser', { name: user.name, newName }, 'id');
  expect(await site.anyone.query('userById', { id }, 'name')).toEqual({ name: newName });
  await user.mutate('deleteAccount', {}, '');
  expect(await site.anyone.query('userById', { id }, 'deleted')).toEqual({ deleted: true });
  for (const unknown of ['0', '', 'Ann', '1.5', '9'.repeat(20)])
    await expectRefusal(site.anyone.query('userById', { id: unknown }, 'id'), 'NOT_FOUND', /that id/);
});

test('of look-alikes that sign up at once, one succeeds', async () => {
  const results = await Promise.allSettled(
    ['Bill', 'BiII', 'BilI', 'BiIl', 'Bi11', 'Bi1l'].map((name) => site.anyone.signUp({ name })),
  );
  expect(results.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual([
    ...Array(5).fill('CONFLICT'),
    'ok',
  ]);
});

test.each([
  [{ name: '<b>' }, /"<"/],
  [{ password: 'short' }, /8 to 200/],
  [{ password: 'x'.repeat(201) }, /8 to 200/],
  [{ email: 'no address' }, /name@example.com/],
  [{ email: 'a@example.com\r\nBcc: b@example.com' }, /name@example.com/],
  [{ email: 'a@example.com,b@example.com' }, /name@example.com/],
])('signing up with %j is refused and makes no user', async (form, message) => {
  const name = freshName();
  await expectRefusal(site.anyone.signUp({ name, ...form }), 'BAD_USER_INPUT', message);
  await expectRefusal(site.anyone.query('user', { name }, 'id'), 'NOT_FOUND');
});

test.each(['', 'a\0b', 'x'.repeat(5000), "'; DROP TABLE users; --"])(
  'looking up a malformed name finds nobody (%#)',
  async (name) => {
    await expectRefusal(site.anyone.query('user', { name }, 'id'), 'NOT_FOUND');
  },
);

test('a password signs in however its accents were typed; a wrong one, or none, does not', async () => {
  const [plain, owner] = [await site.anyone.signUp(), await site.anyone.signUp({ password: 'crème brûlée' })];
  const elsewhere = await site.anyone.signIn(` ${owner.name.toUpperCase()}`, 'crème brûlée'.normalize('NFD'));
  expect((await elsewhere.query('viewer', {}, 'user { name }')).user.name).toBe(owner.name);
  for (const [name, attempt] of [
    [owner.name, password],
    [plain.name, ''],
    [freshName(), password],
  ]) {
    await expectRefusal(site.anyone.signIn(name, attempt), 'UNAUTHENTICATED', /do not match/);
  }
});

test('tokens are stored hashed, and passwords with argon2id', async () => {
  const { token, name } = await site.anyone.signUp({ password });
  const [stored] = await site.sql(
    'SELECT * FROM users JOIN accounts ON user_id = users.id JOIN credentials USING (user_id) WHERE name = $1',
    [name],
  );
  expect(stored.passwordHash).toMatch(/^\$argon2id\$/);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`${token}|${password}`));
});

test('signing out ends that session and its sockets, and no other', async () => {
  const here = await site.anyone.signUp({ password });
  const there = await site.anyone.signIn(here.name, password);
  const [socket, otherTab] = [await here.connect(), await here.connect()];
  expect(await socket.send('mutation { signOut }')).toEqual({ data: { signOut: true } });
  expect([(await socket.closed).code, (await otherTab.closed).code]).toEqual([4403, 4403]);
  expect(await here.query('viewer', {}, 'email')).toBeNull();
  await expectRefusal(here.mutate('quickMatch'), 'UNAUTHENTICATED');
  expect(await there.query('viewer', {}, 'hasPassword')).toEqual({ hasPassword: true });
});

test('a session lasts for a year after its last use', async () => {
  const [regular, absent] = await site.players(2);
  site.advance(364 * DAY);
  await regular.query('viewer', {}, 'email');
  site.advance(DAY);
  expect(await regular.query('viewer', {}, 'email')).toEqual({ email: null });
  expect(await absent.query('viewer', {}, 'email')).toBeNull();
});
