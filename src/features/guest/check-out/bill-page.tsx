import { Button } from '@mantine/core';
import { Download, ReceiptText, Unlink } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Output } from '@contract/api';
import type { OwnBill } from '@contract/api/departure';
import { Page } from '@/components/page';
import { Empty, Loaded, Loading } from '@/components/states';
import { COPY_WORDS } from '@/entities/payments/invoice-copies';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { Kept } from '@/lib/kept';
import { savePdf } from '@/lib/save-file';
import { ASK_ONCE, useApi } from '@/lib/use-api';
import { BillCopies } from './bill-copies';
import { BillPanel } from './bill-panel';

const TEXTS = {
  title: { ru: 'Счёт', en: 'Bill' },
  titleOf: { ru: 'Счёт по брони № {number}', en: 'Bill for booking {number}' },
  cannotOpen: { ru: 'Не получилось открыть счёт', en: 'The bill could not be opened' },
  none: {
    ru: 'Здесь открывается счёт по QR-коду с терминала',
    en: 'The lobby terminal’s QR code opens your bill here',
  },
  noneHint: {
    ru: 'Счета за прошлые поездки есть в личном кабинете.',
    en: 'Bills for past trips are in your profile.',
  },
  profile: { ru: 'Личный кабинет', en: 'My profile' },
} satisfies Texts;

/** A QR code works once, so a reload needs what it gave. */
const taken = new Kept<Output<'POST /departure/bill/take'>>('bill');

function Sheet({ bill, children }: { bill: OwnBill; children: ReactNode }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  return (
    <Page
      title={t(TEXTS.titleOf, { number: bill.number_booking })}
      lead={format.dayRange(bill.start, bill.finish)}
      narrow
    >
      {children}
      <BillPanel bill={bill} />
    </Page>
  );
}

function NoBill({ problem }: { problem?: string }): ReactNode {
  const t = useT();
  return (
    <Page title={t(TEXTS.title)} narrow>
      <Empty
        icon={problem ? Unlink : ReceiptText}
        title={t(problem ? TEXTS.cannotOpen : TEXTS.none)}
        hint={problem ?? t(TEXTS.noneHint)}
      >
        <Button component={Link} to="/profile/index" variant="default">
          {t(TEXTS.profile)}
        </Button>
      </Empty>
    </Page>
  );
}

/** Trades the token for the bill, and takes it out of the address. */
function Taking({ scope, token }: { scope: OwnBill['scope']; token: string }): ReactNode {
  const [, setQuery] = useSearchParams();
  const { data, error } = useApi('POST /departure/bill/take', { scope, token }, ASK_ONCE);

  useEffect(() => {
    if (!data) return;
    taken.write(data);
    setQuery({}, { replace: true });
  }, [data, setQuery]);

  return error ? <NoBill problem={error.message} /> : <Loading />;
}

function Taken(): ReactNode {
  const t = useT();
  const [copy] = useState(() => taken.read());
  if (!copy) return <NoBill />;
  return (
    <Sheet bill={copy.bill}>
      <Button size="lg" leftSection={<Download />} onClick={() => savePdf(copy.pdf)}>
        {t(COPY_WORDS.download)}
      </Button>
    </Sheet>
  );
}

function OfBooking({ number }: { number: string }): ReactNode {
  const reply = useApi('POST /departure/bill', { number_booking: number }, { live: 'booking', quiet: true });
  if (reply.error && !reply.error.isOutcomeUnknown) return <NoBill problem={reply.error.message} />;
  return (
    <Loaded reply={reply}>
      {(bill) => (
        <Sheet bill={bill}>
          <BillCopies bill={bill} />
        </Sheet>
      )}
    </Loaded>
  );
}

/** Where a kiosk's QR code lands, and where the profile shows a past trip's bill. */
export function BillPage(): ReactNode {
  const [query] = useSearchParams();
  const [token, number] = [query.get('qr'), query.get('number')];
  if (token) return <Taking scope={query.get('scope') === 'room' ? 'room' : 'booking'} token={token} />;
  return number ? <OfBooking number={number} /> : <Taken />;
}
