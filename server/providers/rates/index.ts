import type { Basics } from '../../core/context';

export interface RateProvider {}

export function createRateProvider(_basics: Basics): RateProvider | null {
  return null;
}
