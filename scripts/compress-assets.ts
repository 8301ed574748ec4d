import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const FOLDER = '.next/static';
/** Only the explorer has larger files, and the best compression of those would double the time of a build. */
const BEST_UP_TO_BYTES = 400_000;

/** Writes each script and style sheet compressed beside itself, so that serving it costs no work. */
export async function compressAssets(): Promise<void> {
  const names = (await readdir(FOLDER, { recursive: true })).filter((name) => /\.(js|css|wasm)$/.test(name));
  await Promise.all(names.map((name) => compress(join(FOLDER, name))));
}

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length <= BEST_UP_TO_BYTES ? 11 : 5 };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  // Over plain http, browsers ask for gzip alone.
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}
