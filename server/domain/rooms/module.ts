import type { ServerModule } from '../../platform/core/module';
import { followListedDoors } from './rooms';

export const rooms: ServerModule = { prepare: followListedDoors, reactions: { 'settings.changed': followListedDoors } };
