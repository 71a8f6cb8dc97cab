import { HOUR_MS } from '@contract/dates';
import { eraseUnusedRegistrations, forgetOldRegistrations } from '../../domain/register/retention';
import type { ServerModule } from '../../platform/core/module';
import { downloadOwnRegistrations } from './download';
import { serveRegister } from './routes';

export const registerDesk: ServerModule = {
  routes: serveRegister,
  jobs: [{ name: 'forget-old-registrations', everyMs: HOUR_MS, run: forgetOldRegistrations }],
  guestData: { download: downloadOwnRegistrations, erase: eraseUnusedRegistrations },
};
