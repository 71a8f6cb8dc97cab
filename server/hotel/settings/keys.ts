import type { Problem } from './fields';
import type { Hotel } from './schema';

export const keySettings = {};
export const checkKeys = (_hotel: Hotel): Problem[] => [];
