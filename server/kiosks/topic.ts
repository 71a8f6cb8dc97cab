import type { Topic } from '../core/topic';

export const kiosks: Topic = {};
