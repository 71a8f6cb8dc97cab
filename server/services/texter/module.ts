import type { ServerModule } from '../../platform/core/module';

export const texter: ServerModule = {};
