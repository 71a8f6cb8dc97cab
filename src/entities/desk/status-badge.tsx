import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BookingStatus } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { useT } from '@/i18n/translate';

/** In reception's words, which are not the guest's. */
export const STATUSES: Record<BookingStatus, { name: Text; color: string }> = {
  held: { name: { ru: 'Ждёт оплаты', en: 'Awaiting payment' }, color: 'yellow' },
  confirmed: { name: { ru: 'Подтверждена', en: 'Confirmed' }, color: 'brand' },
  checked_in: { name: { ru: 'Проживает', en: 'In house' }, color: 'green' },
  checked_out: { name: { ru: 'Выезд оформлен', en: 'Checked out' }, color: 'gray' },
  cancelled: { name: { ru: 'Отменена', en: 'Cancelled' }, color: 'red' },
  expired: { name: { ru: 'Истекла', en: 'Expired' }, color: 'gray' },
  no_show: { name: { ru: 'Незаезд', en: 'No-show' }, color: 'red' },
};

export function StatusBadge({ status }: { status: BookingStatus }): ReactNode {
  const { name, color } = STATUSES[status];
  return (
    <Badge color={color} variant={status === 'checked_in' ? 'filled' : 'light'}>
      {useT()(name)}
    </Badge>
  );
}
