import type { Basics } from '../../core/context';

export interface MailProvider {}

export function createMailProvider(_basics: Basics): MailProvider | null {
  return null;
}
