import type { Basics } from '../../platform/core/context';
import type { SmsProvider } from './provider';
import { sandboxSms } from './sandbox';
import { smsRuTexts } from './sms-ru';

export function createSmsProvider(basics: Basics): SmsProvider | null {
  if (basics.sandbox) return sandboxSms(basics);
  const { SMSRU_API_ID, SMSRU_URL, SMSRU_FROM } = basics.env;
  return SMSRU_API_ID ? smsRuTexts(SMSRU_API_ID, SMSRU_URL || 'https://sms.ru', SMSRU_FROM) : null;
}
