import type { Topic } from '../core/topic';

export const orders: Topic = {};
