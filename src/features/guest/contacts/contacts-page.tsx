import { Globe, type LucideIcon, Mail, Navigation, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contacts } from '@contract/api/content';
import { OutsideLink } from '@/components/outside-link';
import { Page, Panel } from '@/components/page';
import { Prose } from '@/components/prose';
import { QrCode } from '@/components/qr-code';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { LegalLinks } from '@/entities/legal/legal-links';
import { type Texts, useT } from '@/i18n/translate';
import { serverAddress } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform';
import { useApi } from '@/lib/use-api';
import styles from './contacts.module.css';

const TEXTS = {
  title: { ru: 'Контакты', en: 'Contacts' },
  reach: { ru: 'Связаться с нами', en: 'Get in touch' },
  hours: { ru: 'Часы работы', en: 'Opening hours' },
  checkIn: { ru: 'Заезд и выезд', en: 'Check-in and check-out' },
  times: { ru: 'с {checkIn} / до {checkOut}', en: 'from {checkIn} / by {checkOut}' },
  way: { ru: 'Как добраться', en: 'Getting here' },
  map: { ru: 'Карта окрестностей отеля', en: 'A map of the area around the hotel' },
  route: { ru: 'Построить маршрут', en: 'Get directions' },
  scan: { ru: 'Маршрут на телефоне', en: 'Directions on your phone' },
} satisfies Texts;

interface Way {
  icon: LucideIcon;
  href: string;
  value: string;
  note: string;
}

function waysOf({ phones, emails, links }: Contacts): Way[] {
  return [
    ...phones.map(({ title, number, note }) => ({
      icon: Phone,
      // An extension or a remark after the number is not dialled.
      href: `tel:${number.replace(/\p{L}.*/u, '').replace(/[^\d+]/g, '')}`,
      value: number,
      note: [title, note].filter(Boolean).join(' · '),
    })),
    ...emails.map(({ title, address }) => ({ icon: Mail, href: `mailto:${address}`, value: address, note: title })),
    ...links.map(({ title, url }) => ({
      icon: Globe,
      href: url,
      value: url.replace(/^https?:\/\/|\/$/g, ''),
      note: title,
    })),
  ];
}

function Directions({ contacts: { map, directions, directions_url: url } }: { contacts: Contacts }): ReactNode {
  const t = useT();
  if (!map && !directions && !url) return null;
  return (
    <Panel title={t(TEXTS.way)}>
      <div className={styles.directions}>
        {directions && <Prose markdown={directions} />}
        {url && (
          <figure className={styles.code}>
            <QrCode value={url} label={t(TEXTS.route)} size="7.5rem" />
            <figcaption>{t(TEXTS.scan)}</figcaption>
          </figure>
        )}
      </div>
      {map && <img src={serverAddress(map)} alt={t(TEXTS.map)} className={styles.map} draggable={false} />}
      {url && !isKiosk && (
        <OutsideLink href={url} leftSection={<Navigation />}>
          {t(TEXTS.route)}
        </OutsideLink>
      )}
    </Panel>
  );
}

function Ways({ ways }: { ways: Way[] }): ReactNode {
  const t = useT();
  if (ways.length === 0) return null;
  return (
    <Panel title={t(TEXTS.reach)}>
      <div className={styles.ways}>
        {ways.map(({ icon: Icon, href, value, note }) => (
          <OutsideLink
            key={href + note}
            href={href}
            variant="subtle"
            justify="flex-start"
            className={styles.way}
            leftSection={<Icon />}
          >
            <strong>{value}</strong> <small>{note}</small>
          </OutsideLink>
        ))}
      </div>
    </Panel>
  );
}

export function ContactsPage(): ReactNode {
  const t = useT();
  const { address, check_in: checkIn, check_out: checkOut } = useHotel();
  const reply = useApi('GET /contacts');
  return (
    <Page title={t(TEXTS.title)} lead={address}>
      <Loaded reply={reply}>
        {(contacts) => (
          <div className={styles.columns}>
            <div className={styles.column}>
              <Ways ways={waysOf(contacts)} />
              <Panel title={t(TEXTS.hours)}>
                <Rows>
                  {contacts.hours.map(({ title, time }) => (
                    <Row key={title + time} label={title}>
                      {time}
                    </Row>
                  ))}
                  <Row label={t(TEXTS.checkIn)}>{t(TEXTS.times, { checkIn, checkOut })}</Row>
                </Rows>
              </Panel>
            </div>
            <Directions contacts={contacts} />
          </div>
        )}
      </Loaded>
      <LegalLinks />
    </Page>
  );
}
