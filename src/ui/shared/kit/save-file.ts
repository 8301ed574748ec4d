import { type Cell, toCsv } from '@/lib/csv';
import { MINUTE } from '@/lib/time';

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

/** The byte order mark is how Excel knows UTF-8. */
export function saveCsv(rows: readonly (readonly Cell[])[], name: string): void {
  saveFile(new Blob(['\ufeff', toCsv(rows)], { type: 'text/csv' }), name);
}
