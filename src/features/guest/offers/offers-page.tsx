import { Button } from '@mantine/core';
import { BadgePercent } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { BookOffer, OfferCard } from '@/entities/offers/offer-parts';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { OfferSubscription } from './offer-subscription';
import styles from './offers.module.css';

const TEXTS = {
  title: { ru: 'Специальные предложения', en: 'Special offers' },
  lead: { ru: 'Поводы приехать и остаться подольше.', en: 'Reasons to come, and to stay a little longer.' },
  more: { ru: 'Подробнее', en: 'Details' },
  moreNamed: { ru: 'Подробнее: {title}', en: 'Details: {title}' },
  none: { ru: 'Сейчас предложений нет', en: 'There are no offers at present' },
  noneHint: {
    ru: 'Загляните позже: они появляются каждый сезон.',
    en: 'Please check back soon: we add new ones each season.',
  },
} satisfies Texts;

export function OffersPage(): ReactNode {
  const t = useT();
  const reply = useApi('GET /offers/list');
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <Loaded reply={reply} empty={<Empty icon={BadgePercent} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(offers) => (
          <div className={styles.list}>
            {offers.map((offer) => (
              <OfferCard key={offer.id} offer={offer}>
                <div className={styles.actions}>
                  <BookOffer offer={offer} />
                  <Button
                    component={Link}
                    to={`/special-offers/fulloffer/${offer.id}`}
                    variant="default"
                    aria-label={t(TEXTS.moreNamed, { title: offer.title })}
                  >
                    {t(TEXTS.more)}
                  </Button>
                </div>
              </OfferCard>
            ))}
          </div>
        )}
      </Loaded>
      <OfferSubscription />
    </Page>
  );
}
