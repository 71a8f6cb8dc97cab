import type { Topic } from '../core/topic';

export const payments: Topic = {};
