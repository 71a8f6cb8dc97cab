import type { Topic } from '../core/topic';

export const desk: Topic = {};
