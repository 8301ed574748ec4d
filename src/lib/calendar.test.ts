import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Calendar, PERIOD_KINDS } from './calendar';

test.each([
  ['UTC', 'TODAY', '2030-01-01T00:00Z', 'DAY 2030-01-01', '2030-01-01T00:00Z', '2030-01-02T00:00Z'],
  ['UTC', 'THIS_WEEK', '2030-01-06T23:59Z', 'WEEK 2029-12-31', '2029-12-31T00:00Z', '2030-01-07T00:00Z'],
  ['UTC', 'THIS_MONTH', '2028-02-29T12:00Z', 'MONTH 2028-02-01', '2028-02-01T00:00Z', '2028-03-01T00:00Z'],
  [
    'Asia/Kathmandu',
    'TODAY',
    '2030-01-01T18:15Z',
    'DAY 2030-01-02',
    '2030-01-01T18:15Z',
    '2030-01-02T18:15Z',
  ],
  [
    'Pacific/Kiritimati',
    'THIS_MONTH',
    '2029-12-31T10:00Z',
    'MONTH 2030-01-01',
    '2029-12-31T10:00Z',
    '2030-01-31T10:00Z',
  ],
  // A day of 25 hours, one without a midnight, and one with two.
  ['Europe/Paris', 'TODAY', '2023-10-29T12:00Z', 'DAY 2023-10-29', '2023-10-28T22:00Z', '2023-10-29T23:00Z'],
  [
    'America/Havana',
    'TODAY',
    '2023-03-12T12:00Z',
    'DAY 2023-03-12',
    '2023-03-12T05:00Z',
    '2023-03-13T04:00Z',
  ],
  [
    'America/Havana',
    'TODAY',
    '2023-11-05T12:00Z',
    'DAY 2023-11-05',
    '2023-11-05T04:00Z',
    '2023-11-06T05:00Z',
  ],
])('in %s, %s at %s is %s', (zone, kind, moment, id, startsAt, endsAt) => {
  expect(new Calendar(zone).periodAt(kind, new Date(moment))).toEqual({
    id,
    startsAt: new Date(startsAt),
    endsAt: new Date(endsAt),
  });
});

test('a period holds its moment, and begins where the one before ends', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'));
  const moments = fc.date({ min: new Date('2025-01-01'), max: new Date('2035-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(zones, fc.constantFrom(...PERIOD_KINDS), moments, (zone, kind, moment) => {
      const calendar = new Calendar(zone);
      const { id, startsAt, endsAt } = calendar.periodAt(kind, moment);
      expect(startsAt <= moment && moment < endsAt).toBe(true);
      expect(calendar.periodAt(kind, moment, -1).endsAt).toEqual(startsAt);
      expect(calendar.idsAt(moment)).toContain(id);
    }),
    { seed: 1 },
  );
});
