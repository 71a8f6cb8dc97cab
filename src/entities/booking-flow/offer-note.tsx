import { ActionIcon, Button } from '@mantine/core';
import { BadgePercent, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Callout } from '@/components/callout';
import type { ItineraryEditor } from '@/entities/stay-pickers/use-itinerary';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Промокод {code}', en: 'Promo code {code}' },
  only: { ru: 'Только для номеров: {names}', en: 'Only for these rooms: {names}' },
  take: { ru: 'Выбрать {dates}', en: 'Choose {dates}' },
  remove: { ru: 'Убрать промокод', en: 'Remove the promo code' },
} satisfies Texts;

interface OfferNoteProps extends ItineraryEditor {
  /** The guest came by an offer's link, and has chosen no dates since. */
  picksDates: boolean;
}

/** Keeps an offer in view while dates and rooms are chosen, with the dates that would suit it if these do not. */
export function OfferNote({ itinerary, change, forGuest, picksDates }: OfferNoteProps): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { promo, start, finish, rooms } = itinerary;
  const asked = { promo, start, finish, rooms: rooms.map(({ party }) => party), for_guest: forGuest };
  const { data: offer, isLoading } = useApi('POST /booking/promo-dates', asked, {
    quiet: true,
    keepPreviousData: true,
  });
  const suitable = isLoading ? null : offer?.suitable;

  const take = useEffectEvent(change);
  useEffect(() => {
    if (picksDates && suitable) take(suitable);
  }, [picksDates, suitable]);

  // Drawn before the offer has loaded, so that the calendar does not jump when it arrives.
  return (
    <Callout
      icon={BadgePercent}
      title={t(TEXTS.title, { code: offer?.code ?? promo })}
      actions={
        <>
          {suitable && (
            <Button size="sm" onClick={() => change(suitable)}>
              {t(TEXTS.take, { dates: format.dayRange(suitable.start, suitable.finish) })}
            </Button>
          )}
          <ActionIcon variant="subtle" color="gray" aria-label={t(TEXTS.remove)} onClick={() => change({ promo: '' })}>
            <X />
          </ActionIcon>
        </>
      }
    >
      {[offer?.message ?? '…', offer?.categories.length && t(TEXTS.only, { names: offer.categories.join(', ') })]
        .filter(Boolean)
        .join('. ')}
    </Callout>
  );
}
