import type { WarningCode } from '@contract/api/hotel';
import type { Text } from '@contract/language';
import type { Context } from './context';

/** Work in the background that is not being done. `GET /health` is public, so it leaves the text out. */
export interface Warning {
  code: WarningCode;
  /** The job's name, or the listing's id. */
  subject?: string;
  text: Text;
}

export async function readWarnings(ctx: Context): Promise<Warning[]> {
  const all: Warning[] = [];
  for (const { warnings } of ctx.modules) all.push(...((await warnings?.(ctx)) ?? []));
  return all;
}
