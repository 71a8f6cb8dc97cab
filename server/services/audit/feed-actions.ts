import type { Text } from '@contract/language';
import { says } from './words';

export const FEED_ACTIONS = {
  'feed.booked': says<{ channel: Text }>(({ channel }) => ({
    ru: `Бронь связана с календарём площадки «${channel.ru}»`,
    en: `Linked to a stay in the calendar of ${channel.en}`,
  })),
  'feed.booking_kept': says<{ channel: Text }>(({ channel }) => ({
    ru: `Бронь оставлена как есть, хотя на площадке «${channel.ru}» она изменилась`,
    en: `Left as it is, though it has changed on ${channel.en}`,
  })),
  'feed.stay_cancelled': says<{ channel: Text }>(({ channel }) => ({
    ru: `Подтверждена отмена брони на площадке «${channel.ru}»`,
    en: `A stay’s cancellation on ${channel.en} was confirmed`,
  })),
};
