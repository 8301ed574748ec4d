import { startPostgres } from './postgres';

export default async function setup({ provide }) {
  const postgres = await startPostgres();
  provide('postgresUrl', postgres.url);
  return postgres.remove;
}
