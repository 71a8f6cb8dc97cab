import { NAMELESS } from '@/entities/desk/booking-list';
import type { Format } from '@/i18n/format';
import type { Texts, Translate } from '@/i18n/translate';
import type { Landing, Obstacle } from './moves';
import type { Row } from './rows';

/** What several parts of the chart say. */
export const WORDS = {
  room: { ru: 'Номер {door}', en: 'Room {door}' },
  noDoor: { ru: 'Без номера', en: 'No room yet' },
  outage: { ru: 'Ремонт', en: 'Out of service' },
  feed: { ru: 'Продано на площадке', en: 'Sold on a channel' },
  overdue: { ru: 'Не выехал в срок', en: 'Overstaying' },
  planned: { ru: 'После переселения', en: 'After a planned move' },
  unchanged: { ru: 'Бронь осталась как была', en: 'The booking has not changed' },
} satisfies Texts;

const OBSTACLES = {
  past: { ru: 'Эти ночи уже прошли', en: 'These nights have passed' },
  'needs-door': {
    ru: 'Гость уже проживает, без номера его оставить нельзя',
    en: 'A guest who has checked in cannot be left without a room',
  },
  unlisted: {
    ru: 'Номера этой категории не перечислены в настройках отеля. Сначала смените категорию в брони',
    en: 'The hotel’s settings do not list this category’s rooms. Change the booking’s category first',
  },
  linked: {
    ru: 'Эту категорию продаёт TravelLine: бронируйте и продлевайте там',
    en: 'TravelLine sells this category: book and extend there',
  },
  taken: { ru: 'Номер {door} занят {night}: {by}', en: 'Room {door} is taken on {night}: {by}' },
  outage: { ru: 'Номер {door} на ремонте {night}: {by}', en: 'Room {door} is out of service on {night}: {by}' },
} satisfies Record<Obstacle['kind'], Texts[string]>;

export function placeInWords({ room, category }: Row, t: Translate): string {
  return `${room ? t(WORDS.room, { door: room.door }) : t(WORDS.noDoor)} · ${category.name}`;
}

export function obstacleInWords({ obstacle, row }: Landing, t: Translate, format: Format): string | undefined {
  if (!obstacle || !('by' in obstacle)) return obstacle && t(OBSTACLES[obstacle.kind]);
  const { kind, by, night } = obstacle;
  return t(OBSTACLES[kind], { door: row.room?.door ?? '', night: format.day(night), by: by.label || t(NAMELESS) });
}
