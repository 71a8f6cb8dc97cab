import { Button } from '@mantine/core';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { DeskBooking } from '@contract/api/desk-booking';
import { useT } from '@/i18n/translate';
import { bookingPath } from '@/lib/paths';

const DOCUMENTS = { ru: 'Документы', en: 'Documents' };

/** Leads to a booking's bill, invoice and act. */
export function DocumentsButton({ page }: { page: DeskBooking }): ReactNode {
  const t = useT();
  const to = `${bookingPath(page.booking.number_booking)}/bill`;
  return (
    <Button variant="subtle" component={Link} to={to} leftSection={<FileText />}>
      {t(DOCUMENTS)}
    </Button>
  );
}
