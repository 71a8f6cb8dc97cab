import type { Booking } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { api } from '@/lib/api';
import { letterTokenIn } from '@/lib/letter-token';
import { notices } from '@/lib/notices';
import { useAction } from '@/lib/use-action';
import { useScanner } from '@/lib/use-scanner';

const NOT_OURS: Text = {
  ru: 'Это не код из нашего письма. Попробуйте другой способ',
  en: 'That is not the code from our email. Please try another way',
};

/**
 * Opens the booking whose emailed QR code is scanned. Its token stays out of the address, and so out of the history.
 */
export function useLetterScan(onOpened: (booking: Booking) => void): void {
  const open = useAction(async (token: string) => onOpened(await api('POST /booking/open', { by: 'link', token })));
  useScanner((scanned) => {
    const token = letterTokenIn(scanned);
    if (token) void open.run(token);
    else notices.error(NOT_OURS);
  });
}
