import { isPossiblePhoneNumber } from 'libphonenumber-js';
import { formatProblems } from '@contract/formats';
import { normalizePhone, readPhone } from '@contract/phone';
import type { Reading } from '@contract/reading';
import { invalid } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { findGuest } from './users';

/** Also checks the length for the number's country, but not its operator: ranges are handed out faster than lists are updated. */
export function checkPhone(typed: string): Reading<string> {
  const reading = readPhone(typed);
  return reading.problem || isPossiblePhoneNumber(reading.value) ? reading : { problem: formatProblems.phone };
}

export function requirePhone(typed: string, field: string): string {
  const { value, problem } = checkPhone(typed);
  if (problem) throw invalid(field, problem);
  return value;
}

/** For signing in: an account's phone is taken even if it would be refused as a new one. */
export async function requireAccountPhone(ctx: Context, typed: string, field: string): Promise<string> {
  const phone = normalizePhone(typed);
  return phone && checkPhone(typed).problem && (await findGuest(ctx, phone)) ? phone : requirePhone(typed, field);
}
