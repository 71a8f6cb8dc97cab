import { Alert, Button, Group } from '@mantine/core';
import { UserRoundPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { fullName } from '@contract/names';
import { type Texts, useT } from '@/i18n/translate';
import type { PanelProps } from './use-command';

const TEXTS = {
  title: { ru: 'Имя гостя ещё не указано', en: 'This booking has no name yet' },
  fromSite: {
    ru: 'В календаре площадки нет ни имени, ни цены. Посмотрите их на площадке {site} и запишите сюда: до тех пор действует цена отеля.',
    en: 'A channel’s calendar gives no name or price. Look them up on {site} and enter them here. Until then, the hotel’s own price applies.',
  },
  name: { ru: 'Указать имя', en: 'Enter the name' },
  price: { ru: 'Указать цену', en: 'Enter the price' },
} satisfies Texts;

/** A booking that is over and has no name was erased, and needs none. */
export function MissingName({ page: { booking, site_name: site }, onOpen }: PanelProps): ReactNode {
  const t = useT();
  if (fullName(booking.guest) !== '' || !['confirmed', 'checked_in'].includes(booking.status)) return null;
  const isFromCalendar = site !== null && !booking.managed_elsewhere;
  return (
    <Alert role="note" color="yellow" icon={<UserRoundPen />} title={t(TEXTS.title)}>
      {isFromCalendar && t(TEXTS.fromSite, { site })}
      <Group gap="xs" mt="xs">
        <Button size="sm" onClick={() => onOpen('contact')}>
          {t(TEXTS.name)}
        </Button>
        {isFromCalendar && (
          <Button size="sm" variant="default" onClick={() => onOpen('deal')}>
            {t(TEXTS.price)}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
