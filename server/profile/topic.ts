import type { Topic } from '../core/topic';

export const profile: Topic = {};
