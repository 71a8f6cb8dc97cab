import { says } from './words';

export const IMPORT_ACTIONS = {
  'bookings.imported': says<{ added: number; changed: number; cancelled: number }>(({ added, changed, cancelled }) => ({
    ru: `Импорт броней: добавлено ${added}, изменено ${changed}, отменено ${cancelled}`,
    en: `Bookings imported: ${added} added, ${changed} changed, ${cancelled} cancelled`,
  })),
};
