import { isPossiblePhoneNumber } from 'libphonenumber-js';
import { formatProblems } from '@contract/formats';
import { normalizePhone } from '@contract/phone';
import { invalid } from '../../platform/base/refusal';

/** Checks the length for the number's country, not its operator: ranges are handed out faster than lists are updated. */
export function requirePhone(typed: string, field: string): string {
  const phone = normalizePhone(typed);
  if (!phone || !isPossiblePhoneNumber(phone)) throw invalid(field, formatProblems.phone);
  return phone;
}
