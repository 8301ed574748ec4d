import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('text stays text in a spreadsheet, and numbers stay numbers', () => {
  expect(toCsv([['Zoë, "Z"', '-1-1', '@Rocky', '007', -3, 0.5, null]])).toBe(
    `"Zoë, ""Z""","'-1-1","'@Rocky","'007",-3,0.5,\r\n`,
  );
});
