import type { Basics } from '../../platform/core/context';
import type { CallProvider } from './provider';
import { sandboxCalls } from './sandbox';
import { smsRu } from './sms-ru';

export function createCallProvider(basics: Basics): CallProvider | null {
  if (basics.sandbox) return sandboxCalls(basics);
  const { SMSRU_API_ID, SMSRU_URL } = basics.env;
  return SMSRU_API_ID ? smsRu(SMSRU_API_ID, SMSRU_URL || 'https://sms.ru') : null;
}
