import { DeviceCode } from '@/entities/device-code';
import type { Sql } from '../core/sql';

export async function saveDeviceCode(sql: Sql, code: DeviceCode): Promise<void> {
  await sql.orm((manager) => manager.upsert(DeviceCode, code, ['credentialId']));
}

/** The id of the user whose live code this is. */
export async function findDeviceCodeHolder(sql: Sql, codeHash: string, now: Date): Promise<number | null> {
  const [holder] = await sql.rows<{ userId: number }>(
    'SELECT user_id FROM device_codes JOIN credentials ON id = credential_id WHERE code_hash = $1 AND expires_at > $2',
    [codeHash, now],
  );
  return holder?.userId ?? null;
}

/** False if there was none. */
export async function deleteDeviceCode(
  sql: Sql,
  which: Pick<DeviceCode, 'codeHash'> | Pick<DeviceCode, 'credentialId'>,
): Promise<boolean> {
  return Boolean((await sql.orm((manager) => manager.delete(DeviceCode, which))).affected);
}
