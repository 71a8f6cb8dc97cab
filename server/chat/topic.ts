import type { Topic } from '../core/topic';

export const chat: Topic = {};
