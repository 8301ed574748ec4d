import { stringify } from 'csv-stringify/browser/esm/sync';

export type Cell = string | number | null;

/** A spreadsheet would read such text as a number, a date or a truth value, even in quotes. */
const NOT_READ_AS_TEXT = /^[ .\d]|^(true|false)$/i;

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return stringify([...rows], {
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: { string: (text) => (NOT_READ_AS_TEXT.test(text) ? `'${text}` : text) },
  });
}
