import { Button, Text } from '@mantine/core';
import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { Page, Panel } from '@/components/page';
import { Prose } from '@/components/prose';
import { Empty, Loaded } from '@/components/states';
import { BookOffer, OfferPicture, Validity } from '@/entities/offers/offer-parts';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import styles from './offers.module.css';

const TEXTS = {
  title: { ru: 'Специальное предложение', en: 'Special offer' },
  all: { ru: 'Все предложения', en: 'All offers' },
  promo: { ru: 'Промокод {code} подставится сам.', en: 'The promo code {code} is applied for you.' },
} satisfies Texts;

export function OfferPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /offers/fulloffer', { id: Number(useParams().id) }, { quiet: true });
  const toList = (
    <Button component={Link} to="/special-offers/index" variant="default" size="lg">
      {t(TEXTS.all)}
    </Button>
  );
  if (reply.error?.status === 404) {
    return (
      <Page title={t(TEXTS.title)}>
        <Empty icon={CalendarX} title={reply.error.message}>
          {toList}
        </Empty>
      </Page>
    );
  }
  return (
    <Page title={reply.data?.title ?? t(TEXTS.title)} lead={reply.data?.summary}>
      <Loaded reply={reply}>
        {(offer) => (
          <div className={styles.full}>
            <OfferPicture offer={offer} />
            <Panel>
              {offer.text && <Prose markdown={offer.text} />}
              <Validity offer={offer} />
              <div className={styles.actions}>
                <BookOffer offer={offer} size="lg" />
                {toList}
              </div>
              {offer.promo && (
                <Text c="dimmed" size="sm">
                  {t(TEXTS.promo, { code: offer.promo })}
                </Text>
              )}
            </Panel>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
