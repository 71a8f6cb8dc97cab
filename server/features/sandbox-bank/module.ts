import type { ServerModule } from '../../platform/core/module';
import { serveSandbox } from './routes';

export const sandboxBank: ServerModule = {
  async routes(api, ctx) {
    if (ctx.sandbox) await serveSandbox(api, ctx);
  },
};
