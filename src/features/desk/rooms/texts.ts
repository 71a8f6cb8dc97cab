import type { Texts } from '@/i18n/translate';

export const ROOM_WORDS = {
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  markClean: { ru: 'Убрано', en: 'Mark clean' },
  markDirty: { ru: 'Нужна уборка', en: 'Needs cleaning' },
  fault: { ru: 'Неисправность', en: 'Report a fault' },
} satisfies Texts;
