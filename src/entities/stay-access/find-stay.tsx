import { Button } from '@mantine/core';
import { ArrowRight, ConciergeBell, Mail, PhoneCall, ScanLine, Unlink } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router-dom';
import type { Booking } from '@contract/api/bookings';
import { CALL_FEATURE } from '@contract/sign-in';
import { Page, Panel } from '@/components/page';
import { Empty, Loading } from '@/components/states';
import { COMMON } from '@/i18n/common';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { installedApp } from '@/lib/platform/installed-app';
import { session } from '@/lib/session';
import { ASK_ONCE, useApi } from '@/lib/use-api';
import { useUser } from '@/lib/user';
import { DemoHint } from './demo-hint';
import { FindForm, type Purpose } from './find-form';
import { useLetterScan } from './use-letter-scan';
import { SignInButton, Way, Ways } from './way';

const TEXTS = {
  in: { ru: 'Заселение', en: 'Check in' },
  out: { ru: 'Выезд', en: 'Check out' },
  lead: { ru: 'Сначала найдём вашу бронь.', en: 'First, let’s find your booking.' },
  own: { ru: 'Ваши брони', en: 'Your bookings' },
  scan: { ru: 'QR-код из письма', en: 'The QR code in your email' },
  scanHint: {
    ru: 'Поднесите его к сканеру: ничего набирать не придётся.',
    en: 'Hold it up to the scanner. There is nothing to type.',
  },
  link: { ru: 'Ссылка из письма', en: 'The link in your email' },
  linkHint: {
    ru: 'Откройте её на этом устройстве: она ведёт прямо к брони.',
    en: 'Open it on this device. It leads straight to your booking.',
  },
  call: { ru: 'Вход по звонку', en: 'Sign in by phone' },
  callHint: { ru: 'С телефоном, который указан в брони.', en: 'Use the phone number on your booking.' },
  none: { ru: 'В вашем профиле нет подходящей брони.', en: 'We found no current booking in your profile.' },
  desk: { ru: 'Ресепшен', en: 'Reception' },
  deskHint: { ru: 'Администратор найдёт бронь и всё оформит.', en: 'They will find your booking and do the rest.' },
  cannotOpen: { ru: 'Не получилось открыть бронь', en: 'The booking could not be opened' },
} satisfies Texts;

/** Trades a mailed link's or a kiosk's QR code's token for the booking. */
function Opening({
  link,
  qr,
  onFound,
}: {
  link: string | null;
  qr: string | null;
  onFound: (number: string) => void;
}): ReactNode {
  const [t, { pathname }] = [useT(), useLocation()];
  const byLink = useApi('POST /booking/open', link ? { by: 'link', token: link } : null, ASK_ONCE);
  const byQr = useApi('POST /arrival/open', qr && !link ? { by: 'stay', token: qr } : null, ASK_ONCE);
  const { data, error } = link ? byLink : byQr;
  const number = data?.number_booking;
  const report = useEffectEvent(onFound);
  useEffect(() => {
    if (number) report(number);
  }, [number]);
  if (!error) return <Loading />;
  return (
    <Page title={t(TEXTS.cannotOpen)} narrow>
      <Empty icon={Unlink} title={error.message}>
        <Button component={Link} to={pathname} replace>
          {t(COMMON.next)}
        </Button>
      </Empty>
    </Page>
  );
}

function OwnBookings({ purpose, onChosen }: { purpose: Purpose; onChosen: (number: string) => void }): ReactNode {
  const [t, format, user] = [useT(), useFormat(), useUser()];
  const { data } = useApi('GET /booking/list', user || session.visitorToken ? undefined : null, { quiet: true });
  const isOn = ({ status }: Booking): boolean =>
    status === 'checked_in' || (purpose === 'in' && status === 'confirmed');
  const own = data?.filter(isOn).toReversed();
  if (!own?.length) return user && own && <p>{t(TEXTS.none)}</p>;
  return (
    <Panel title={t(TEXTS.own)}>
      {own.map(({ number_booking, start, finish, rooms }) => (
        <Button
          key={number_booking}
          size="lg"
          justify="space-between"
          ta="left"
          rightSection={<ArrowRight />}
          onClick={() => onChosen(number_booking)}
        >
          {format.dayRange(start, finish)} · {rooms[0]?.category_name}
          {own.length > 1 && ` · ${format.numbered(number_booking)}`}
        </Button>
      ))}
    </Panel>
  );
}

/** The first page of a check-in or a check-out. It ends by putting `number` into the address. */
export function FindStay({ purpose }: { purpose: Purpose }): ReactNode {
  const [t, user, { features, sandbox }] = [useT(), useUser(), useHotel()];
  const [query, setQuery] = useSearchParams();
  const [link, qr] = [query.get('link'), query.get('qr')];
  const open = (number: string): void => setQuery({ number }, { replace: true });
  useLetterScan(({ number_booking }) => open(number_booking));
  if (link || qr) return <Opening link={link} qr={qr} onFound={open} />;

  const hasMail = features.includes('mail');
  const canFind = sandbox || (isKiosk && Boolean(installedApp()?.boot.deviceName));
  return (
    <Page title={t(TEXTS[purpose])} lead={t(TEXTS.lead)} narrow>
      <OwnBookings purpose={purpose} onChosen={open} />
      {/* Below the form, the keyboard would cover the number that is to be typed. */}
      {purpose === 'in' && <DemoHint />}
      {canFind && (
        <Panel>
          <FindForm purpose={purpose} onFound={open} />
        </Panel>
      )}
      <Ways>
        {hasMail && isKiosk && <Way icon={ScanLine} title={t(TEXTS.scan)} hint={t(TEXTS.scanHint)} />}
        {hasMail && !isKiosk && <Way icon={Mail} title={t(TEXTS.link)} hint={t(TEXTS.linkHint)} />}
        {!hasMail && !canFind && <Way icon={ConciergeBell} title={t(TEXTS.desk)} hint={t(TEXTS.deskHint)} />}
        {!user && features.includes(CALL_FEATURE) && (
          <Way icon={PhoneCall} title={t(TEXTS.call)} hint={t(TEXTS.callHint)}>
            <SignInButton label={t(COMMON.signIn)} />
          </Way>
        )}
      </Ways>
    </Page>
  );
}
