import type { Input } from '@contract/api';
import type { GuestStep } from '@contract/api/kiosks';
import { guestDraft } from '@/entities/stay-pickers/draft';

const BOOKING_PAGES = ['/booking/index', '/book/index', '/form/index'];

function stepAt({ pathname, search }: Location): GuestStep {
  const query = new URLSearchParams(search);
  if (pathname === '/login' || pathname === '/registration') return 'sign_in';
  if (query.has('booked') || pathname.startsWith('/noregprofile')) return 'booking';
  if (!BOOKING_PAGES.includes(pathname)) return 'other';
  return (['rooms', 'details'] as const).find((step) => step === query.get('step')) ?? 'dates';
}

/** Where the guest is, and the booking so far. */
export function guestProgress(): Input<'POST /kiosk/call'> {
  return { step: stepAt(location), draft: guestDraft.snapshot() };
}
