import type { Language } from '@contract/language';
import type { NewBooking } from '../../domain/bookings/insert';
import type { Company } from '../../domain/folios/tables';
import { diceFor } from './dice';

// Every surname says that it is invented. A Russian woman's adds -а.
const SURNAMES = `Макетов Черновиков Эскизов Шаблонов Выдумкин Понарошкин Пробников Набросков Образцов Заготовкин
  Небылицын Сказкин Вымыслов Фантазёров Миражов Придумкин Муляжов Бутафоров Трафаретов Чертежов Прототипов Этюдов
  Байкин Легендов Персонажев Сюжетов Статистов Дублёров Реквизитов Манекенов Сочинилов Пустяков Кляксин Почеркушкин
  Никтошкин Имяреков Невсерьёзов Допустимов Какбудтов Репетицын`.split(/\s+/);
const MEN = 'Пётр Глеб Тимур Лев Илья Олег Роман Артём Марк Фёдор Денис Егор'.split(' ');
const WOMEN = 'Алёна Вера Дарья Инна Ольга Нина Софья Полина Елена Ксения Юлия Зоя'.split(' ');
const FOREIGN_NAMES = 'Sam Alex Robin Kim Jamie Chris'.split(' ');
const FOREIGN_SURNAMES = 'Placeholder Mockford Sampleton Draftwell Fictionby Madeupson'.split(' ');

const WISHES = [
  'Тихий номер, пожалуйста',
  'Нужны две дополнительные подушки',
  'Приедем на машине',
  'Отмечаем годовщину',
  'Аллергия на пух',
];

const COMPANY: Company = {
  name: 'ООО «Условные технологии»',
  inn: '0000000025',
  kpp: '000001001',
  phone: '+70005550200',
  address: 'г. Примерск, ул. Условная, д. 2',
};

export interface Buyer extends Pick<NewBooking, 'contact' | 'source' | 'via' | 'siteName' | 'company' | 'wishes'> {
  language: Language;
  /** How the stay is paid for when it is booked. Without it, the guest pays on arrival. */
  prepaidBy?: 'transfer' | 'site';
}

type Way = Omit<Buyer, 'contact' | 'language'>;

const WEBSITE: Way = { source: 'portal' };
const TRAVEL_SITE: Way = { source: 'desk', via: 'site', siteName: 'Пример-Тур' };
const PHONE: Way = { source: 'desk', via: 'phone' };

/** A way that is listed twice is twice as common. */
const WAYS_AHEAD: Way[] = [
  WEBSITE,
  WEBSITE,
  WEBSITE,
  { ...WEBSITE, prepaidBy: 'transfer' },
  { ...WEBSITE, prepaidBy: 'transfer' },
  TRAVEL_SITE,
  { ...TRAVEL_SITE, prepaidBy: 'site' },
  { ...TRAVEL_SITE, prepaidBy: 'site' },
  PHONE,
  { ...PHONE, company: COMPANY, prepaidBy: 'transfer' },
];
const WAYS_ON_THE_DAY: Way[] = [{ source: 'kiosk' }, { source: 'desk', via: 'walk_in' }];

/** Made-up guests have no phone and no email, so nothing is ever sent to them. */
export function buyerFor(seed: string, booksOnTheDay: boolean): Buyer {
  const dice = diceFor(`buyer ${seed}`);
  const way = dice.pick(booksOnTheDay ? WAYS_ON_THE_DAY : WAYS_AHEAD);
  const contactOf = (name: string, surname: string): Buyer['contact'] => ({ name, surname, phone: '', email: '' });
  if (dice.chance(8))
    return { ...way, language: 'en', contact: contactOf(dice.pick(FOREIGN_NAMES), dice.pick(FOREIGN_SURNAMES)) };
  const surname = dice.pick(SURNAMES);
  const contact = dice.chance(50) ? contactOf(dice.pick(MEN), surname) : contactOf(dice.pick(WOMEN), `${surname}а`);
  return { ...way, language: 'ru', contact, wishes: dice.chance(15) ? dice.pick(WISHES) : undefined };
}
