export type Cell = string | number | null;

/** A spreadsheet would read these as a formula, a number or a date, even in quotes. */
const NOT_READ_AS_TEXT = /^[\s=+\-@.\d]|^(true|false)$/i;

function written(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  return `"${NOT_READ_AS_TEXT.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(written).join()}\r\n`).join('');
}
