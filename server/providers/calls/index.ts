import type { Basics } from '../../core/context';

export interface CallProvider {}

export function createCallProvider(_basics: Basics): CallProvider | null {
  return null;
}
