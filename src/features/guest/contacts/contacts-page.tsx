import { Globe, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contacts } from '@contract/api/content';
import { Directions } from '@/components/directions';
import { Page, Panel } from '@/components/page';
import { Row, Rows } from '@/components/rows';
import { Loaded } from '@/components/states';
import { phoneWay, type Way, Ways } from '@/components/ways';
import { LegalLinks } from '@/entities/legal/legal-links';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { useApi } from '@/lib/use-api';
import styles from './contacts.module.css';

const TEXTS = {
  title: { ru: 'Контакты', en: 'Contact us' },
  reach: { ru: 'Связаться с нами', en: 'Get in touch' },
  hours: { ru: 'Часы работы', en: 'Opening hours' },
  checkIn: { ru: 'Заезд и выезд', en: 'Check-in and check-out' },
  times: { ru: 'с {checkIn} / до {checkOut}', en: 'from {checkIn} / by {checkOut}' },
} satisfies Texts;

function waysOf({ phones, emails, links }: Contacts): Way[] {
  return [
    ...phones.map(phoneWay),
    ...emails.map(({ title, address }) => ({ icon: Mail, href: `mailto:${address}`, value: address, note: title })),
    ...links.map(({ title, url }) => ({
      icon: Globe,
      href: url,
      value: url.replace(/^https?:\/\/|\/$/g, ''),
      note: title,
    })),
  ];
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
              <Ways title={t(TEXTS.reach)} ways={waysOf(contacts)} />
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
            <Directions map={contacts.map} directions={contacts.directions} url={contacts.directions_url} />
          </div>
        )}
      </Loaded>
      <LegalLinks />
    </Page>
  );
}
