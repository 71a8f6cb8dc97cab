import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BookingStatus } from '@contract/api/bookings';
import type { Text } from '@contract/language';
import { useT } from '@/i18n/translate';

const STATUSES: Record<BookingStatus, [name: Text, color: string]> = {
  held: [{ ru: 'Ждёт оплаты', en: 'Awaiting payment' }, 'yellow'],
  confirmed: [{ ru: 'Подтверждена', en: 'Confirmed' }, 'green'],
  checked_in: [{ ru: 'Вы в отеле', en: 'Checked in' }, 'green'],
  checked_out: [{ ru: 'Завершена', en: 'Completed' }, 'gray'],
  cancelled: [{ ru: 'Отменена', en: 'Cancelled' }, 'red'],
  expired: [{ ru: 'Не оплачена', en: 'Not paid' }, 'gray'],
  no_show: [{ ru: 'Не состоялась', en: 'No-show' }, 'gray'],
};

export function StatusBadge({ status }: { status: BookingStatus }): ReactNode {
  const [name, color] = STATUSES[status];
  return <Badge color={color}>{useT()(name)}</Badge>;
}
