import type { Basics } from '../../core/context';

export interface SocialProvider {}

export function createSocialProvider(_basics: Basics): SocialProvider | null {
  return null;
}
