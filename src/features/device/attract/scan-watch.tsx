import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useLetterScan } from '@/entities/stay-access/use-letter-scan';
import { useHotel } from '@/lib/hotel';
import { checkInPath, checkOutPath } from '@/lib/paths';

/** Lets a guest scan the QR code in their email straight from the attract screen. */
export function ScanWatch(): ReactNode {
  const [navigate, { today }] = [useNavigate(), useHotel()];
  useLetterScan(({ number_booking, status, finish }) => {
    const isLeaving = status === 'checked_in' && finish <= today;
    void navigate((isLeaving ? checkOutPath : checkInPath)(number_booking));
  });
  return null;
}
