import { HOUR_MS } from '@contract/dates';
import { forgetEndedHolds } from '../domain/inventory/claims';
import type { Context } from '../platform/core/context';
import { forgetOldKeys } from '../platform/core/idempotency';
import type { ServerModule } from '../platform/core/module';
import { forgetSandboxCalls } from '../providers/calls/sandbox';
import { forgetOldCounters } from '../services/limits/allowances';

/** Only frees space: all of this has already expired by the clock. */
async function forgetExpired(ctx: Context): Promise<void> {
  await forgetOldKeys(ctx);
  await forgetOldCounters(ctx);
  await forgetSandboxCalls(ctx);
  await forgetEndedHolds(ctx);
}

export const housekeeping: ServerModule = { jobs: [{ name: 'forget-expired', everyMs: HOUR_MS, run: forgetExpired }] };
