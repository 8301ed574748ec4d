import { expect, test } from 'vitest';
import { Refusal } from '@/lib/refusal';
import { useSite } from '../support/site';

const site = useSite();

const circular = {};
circular.self = circular;

const MISTAKES = {
  'a TypeError in orm()': [(sql) => sql.orm(async (manager) => manager.nothing()), /not a function/],
  'a TypeError before orm() has a promise': [
    (sql) => sql.orm((manager) => manager.nothing()),
    /not a function/,
  ],
  'a refusal in orm()': [(sql) => sql.orm(() => Promise.reject(new Refusal('NAME_TAKEN'))), /NAME_TAKEN/],
  'a value that cannot be sent': [(sql) => sql.rows('SELECT $1::json', [circular]), /circular/],
  'too few values': [(sql) => sql.rows('SELECT $1::int, $2::int', [1]), /supplies 1 parameters/],
  'bad SQL': [(sql) => sql.orm((manager) => manager.query('SELEC')), /syntax error/],
};

test.each(Object.keys(MISTAKES))('%s is no outage, alone or in a transaction', async (name) => {
  const [mistake, message] = MISTAKES[name];
  const { database } = site.node.deps;
  const since = database.availableSince;
  site.advance(1000);
  await expect(mistake(database)).rejects.toThrow(message);
  await expect(database.transaction(mistake)).rejects.toThrow(message);
  expect([await site.sql('SELECT 1 AS one'), database.availableSince]).toEqual([[{ one: 1 }], since]);
});

test('TypeORM knows of a transaction, so that its own nest in it and do not commit it', async () => {
  const failing = site.node.deps.database.transaction(async (sql) => {
    await sql.orm((manager) =>
      manager.transaction((inner) => inner.query('INSERT INTO tallies (users) VALUES (100)')),
    );
    throw new Error('Thought better of it');
  });
  await expect(failing).rejects.toThrow(/better/);
  expect(await site.anyone.query('totals', {}, 'users')).toEqual({ users: 0 });
});

test('a step that outlives its failed transaction writes nothing', async () => {
  let straggler;
  const failing = site.node.deps.database.transaction(async (sql) => {
    straggler = () => sql.rows('INSERT INTO tallies (users) VALUES (100)');
    throw new Error('Another step failed');
  });
  await expect(failing).rejects.toThrow(/Another/);
  await expect(straggler()).rejects.toThrow(/has ended/);
});
