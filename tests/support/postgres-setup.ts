import { findPostgres } from '../../build/scripts/programs.mjs';
import { startPostgres } from './postgres';

/** One PostgreSQL for the whole run, unless TEST_POSTGRES_URL names one. */
export default async function setup() {
  if (process.env.TEST_POSTGRES_URL || !findPostgres()) return undefined;
  const postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = postgres.url;
  process.env.TEST_POSTGRES_IS_THROWAWAY = 'true';
  return () => postgres.remove();
}
