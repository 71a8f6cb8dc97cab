import type { Topic } from '../core/topic';

export const mail: Topic = {};
