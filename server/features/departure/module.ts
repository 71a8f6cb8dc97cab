import type { ServerModule } from '../../platform/core/module';

export const departure: ServerModule = {};
