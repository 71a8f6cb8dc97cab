import type { Topic } from '../core/topic';

export const promos: Topic = {};
