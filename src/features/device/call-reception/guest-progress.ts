import type { Input } from '@contract/api';
import type { GuestStep } from '@contract/api/kiosks';
import { guestDraft } from '@/entities/stay-pickers/draft';
import { CHECK_IN_PATH, CHECK_OUT_PATH } from '@/lib/paths';

const BOOKING_PAGES = ['/booking/index', '/book/index', '/form/index'];

function stepAt({ pathname, search }: Location): GuestStep {
  const query = new URLSearchParams(search);
  if (pathname === '/login' || pathname === '/registration') return 'sign_in';
  if (pathname.startsWith(CHECK_IN_PATH)) return 'check_in';
  if (pathname.startsWith(CHECK_OUT_PATH)) return 'check_out';
  if (query.has('booked') || pathname.startsWith('/noregprofile')) return 'booking';
  if (!BOOKING_PAGES.includes(pathname)) return 'other';
  return (['rooms', 'details'] as const).find((step) => step === query.get('step')) ?? 'dates';
}

/** Such a guest has a booking already, and no draft for the desk to finish. */
export const isAboutStay = (step: GuestStep): boolean => step === 'check_in' || step === 'check_out';

/** Where the guest is, and the booking so far. */
export function guestProgress(): Input<'POST /kiosk/call'> {
  const step = stepAt(location);
  return isAboutStay(step) ? { step } : { step, draft: guestDraft.snapshot() };
}
