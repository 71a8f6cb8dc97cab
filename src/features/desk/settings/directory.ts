import type { Text } from '@contract/language';
import { SECTIONS } from '@/entities/settings/sections';
import {
  BedDouble,
  BookOpen,
  Building2,
  CalendarRange,
  CalendarSync,
  CarFront,
  ClipboardCheck,
  Coffee,
  Contact,
  CreditCard,
  DatabaseBackup,
  FileText,
  FileUp,
  Flower2,
  Gem,
  History,
  Hotel,
  KeyRound,
  Landmark,
  type LucideIcon,
  Megaphone,
  MessagesSquare,
  Palette,
  Plug,
  Scale,
  ShieldCheck,
  Tags,
  TicketPercent,
  Users,
  UtensilsCrossed,
  Wine,
} from 'lucide-react';
import { say, type Section } from '@/entities/settings/form';
import { SETTINGS_PATH } from '@/entities/settings/places';

export interface Entry {
  path: string;
  title: Text;
  about: Text;
  icon: LucideIcon;
  /** Absent for a page that is not a form of the hotel's keys. */
  section?: Section;
}

const page = (name: string, icon: LucideIcon, title: Text, about: Text): Entry => ({
  path: `${SETTINGS_PATH}/${name}`,
  icon,
  title,
  about,
});

function sections(icons: Record<string, LucideIcon>): Entry[] {
  return Object.entries(icons).flatMap(([id, icon]) =>
    SECTIONS.filter((section) => section.id === id).map((section) => ({
      ...page(id, icon, section.title, section.about),
      section,
    })),
  );
}

export const HISTORY = page(
  'history',
  History,
  say('История изменений', 'History'),
  say('Кто что менял; возврат к прежней версии', 'See who changed what, or restore an earlier version'),
);

export const CHECKLIST = page(
  'checklist',
  ClipboardCheck,
  say('Что осталось сделать', 'Set-up checklist'),
  say('Шаги до первого гостя', 'The steps before your first guest'),
);

export const DIRECTORY: { title: Text; entries: Entry[] }[] = [
  {
    title: say('Номера и цены', 'Rooms and prices'),
    entries: sections({
      rooms: BedDouble,
      tariffs: Tags,
      seasons: CalendarRange,
      extras: Coffee,
      booking: FileText,
      channels: CalendarSync,
    }),
  },
  {
    title: say('Скидки и акции', 'Discounts and offers'),
    entries: sections({ promos: TicketPercent, offers: Megaphone, loyalty: Gem }),
  },
  {
    title: say('Отель', 'Hotel'),
    entries: sections({
      hotel: Hotel,
      look: Palette,
      contacts: Contact,
      guide: BookOpen,
      'check-in': KeyRound,
      chat: MessagesSquare,
    }),
  },
  {
    title: say('Деньги и документы', 'Payments and documents'),
    entries: sections({ payments: CreditCard, taxes: Landmark, company: Building2, legal: Scale }),
  },
  {
    title: say('Заказы гостей', 'Guests’ orders'),
    entries: sections({ restaurant: UtensilsCrossed, spa: Flower2, services: CarFront, orders: Wine }),
  },
  {
    title: say('Управление', 'Administration'),
    entries: [
      page(
        'staff',
        Users,
        say('Сотрудники', 'Staff'),
        say('Учётные записи, роли и пароли', 'Accounts, roles and passwords'),
      ),
      page(
        'providers',
        Plug,
        say('Подключения', 'Connections'),
        say('Оплата, звонки, почта, замки, TravelLine', 'Payments, calls, mail, locks and TravelLine'),
      ),
      {
        path: '/desk/import',
        icon: FileUp,
        title: say('Импорт', 'Import'),
        about: say('Брони из таблицы или прежней программы', 'Bookings from a spreadsheet or another system'),
      },
      page(
        'backup',
        DatabaseBackup,
        say('Резервная копия', 'Backup'),
        say('Скачать все данные отеля', 'Download all of the hotel’s data'),
      ),
      HISTORY,
      ...sections({ limits: ShieldCheck }),
    ],
  },
];
