import { copyDatabase } from '@/db/core/copy';
import { hasEmbeddedData } from '@/db/core/embedded/directory';
import { openDatabase } from '@/db/core/open';
import { SetupError } from '@/lib/setup-error';
import { postgresUrl, type Settings } from '../settings';

export async function copyTo({ DATA_DIR }: Settings, typedUrl: string | undefined): Promise<void> {
  const { data: url } = postgresUrl.safeParse(typedUrl?.trim());
  if (!url) throw new SetupError('copy-to needs a URL such as postgres://user:password@host/database.');
  if (!hasEmbeddedData(DATA_DIR))
    throw new SetupError(`There is no embedded database in ${DATA_DIR}. Check DATA_DIR.`);

  const options = { clock: () => new Date(), warn: console.warn, patient: true };
  const source = await openDatabase({ directory: DATA_DIR }, options);
  try {
    const target = await openDatabase({ url }, options);
    await copyDatabase(source.database, target.database, (table, copied, total) =>
      console.log(`${table}: ${copied} of ${total}`),
    ).finally(() => target.close());
  } finally {
    await source.close();
  }
  console.log(`Copied. Set DATABASE_URL to use it; ${DATA_DIR} still holds what it did.`);
}
