import type { Cell } from '@/lib/csv';
import { MINUTE } from '@/lib/time';

export function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

/** The byte order mark is how Excel knows UTF-8. */
export async function saveCsv(rows: readonly (readonly Cell[])[], name: string): Promise<void> {
  // Loaded on demand, as it weighs 80 kB.
  const { toCsv } = await import('@/lib/csv');
  saveFile(new Blob(['\ufeff', toCsv(rows)], { type: 'text/csv' }), name);
}
