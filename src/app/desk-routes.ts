import {
  BookOpen,
  BookUser,
  BrushCleaning,
  CalendarPlus,
  CalendarRange,
  CalendarSync,
  ChartColumn,
  FileUp,
  History,
  IdCard,
  KeyRound,
  Mail,
  MessageCircle,
  MonitorSmartphone,
  Settings,
  Star,
  Sun,
  TriangleAlert,
  UtensilsCrossed,
  Wallet,
  Zap,
} from 'lucide-react';
import { ROOMS_PATH } from '@/lib/paths';
import type { Page, PageInfo } from './shells/page-info';

export const DESK = { ru: 'Стойка', en: 'Desk' };

function deskPage(path: string, name: keyof typeof import('./desk-pages').DESK, info: Partial<PageInfo> = {}): Page {
  return { path, title: DESK, openTo: 'desk', ...info, load: async () => (await import('./desk-pages')).DESK[name] };
}

/** In the desk menu's order. */
export const DESK_PAGES: Page[] = [
  deskPage('/desk', 'TodayPage', { title: { ru: 'Сегодня', en: 'Today' }, icon: Sun, badge: 'alerts' }),
  deskPage('/desk/requests', 'RequestsPage', {
    title: { ru: 'Заселение', en: 'Check-ins' },
    openTo: 'documents',
    icon: IdCard,
    badge: 'requests',
  }),
  deskPage('/desk/chart', 'ChartPage', { title: { ru: 'Шахматка', en: 'Room chart' }, icon: CalendarRange }),
  deskPage('/desk/book', 'SalePage', { title: { ru: 'Быстрая бронь', en: 'Quick booking' }, icon: Zap }),
  deskPage('/desk/new', 'NewBookingPage', {
    title: { ru: 'Бронь по шагам', en: 'Guided booking' },
    icon: CalendarPlus,
  }),
  deskPage('/desk/chat', 'ChatInboxPage', {
    title: { ru: 'Чат', en: 'Chat' },
    feature: 'chat',
    icon: MessageCircle,
    badge: 'chats',
  }),
  deskPage('/desk/orders', 'DeskOrdersPage', {
    title: { ru: 'Заказы', en: 'Orders' },
    feature: 'orders',
    icon: UtensilsCrossed,
    badge: 'orders',
  }),
  deskPage(ROOMS_PATH, 'RoomsPage', {
    title: { ru: 'Уборка', en: 'Housekeeping' },
    openTo: 'cleaning',
    icon: BrushCleaning,
  }),
  deskPage('/desk/register', 'RegisterPage', {
    title: { ru: 'Учёт гостей', en: 'Guest register' },
    openTo: 'documents',
    icon: BookUser,
  }),
  deskPage('/desk/keys', 'KeysPage', {
    title: { ru: 'Замки', en: 'Door codes' },
    openTo: 'keys',
    feature: 'door-codes',
    icon: KeyRound,
  }),
  deskPage('/desk/takings', 'TakingsPage', { title: { ru: 'Выручка', en: 'Takings' }, icon: Wallet }),
  deskPage('/desk/reports', 'ReportsPage', {
    title: { ru: 'Отчёты', en: 'Reports' },
    openTo: 'reports',
    icon: ChartColumn,
  }),
  deskPage('/desk/attention', 'AttentionPage', {
    title: { ru: 'Требует внимания', en: 'Needs attention' },
    icon: TriangleAlert,
    badge: 'attention',
  }),
  deskPage('/desk/feedback', 'DeskFeedbackPage', {
    title: { ru: 'Отзывы', en: 'Feedback' },
    feature: 'feedback',
    icon: Star,
  }),
  deskPage('/desk/kiosks', 'KiosksPage', {
    title: { ru: 'Киоски', en: 'Kiosks' },
    icon: MonitorSmartphone,
    badge: 'kiosks',
  }),
  deskPage('/desk/channels', 'ChannelsPage', {
    title: { ru: 'Площадки', en: 'Channels' },
    icon: CalendarSync,
  }),
  deskPage('/desk/mailing', 'OfferMailingPage', {
    title: { ru: 'Рассылка', en: 'Mailing' },
    openTo: 'mailings',
    feature: 'mail',
    icon: Mail,
  }),
  deskPage('/desk/log', 'LogPage', { title: { ru: 'Журнал', en: 'Staff log' }, icon: History }),
  {
    path: '/desk/import',
    title: { ru: 'Импорт', en: 'Import' },
    openTo: 'import',
    icon: FileUp,
    load: async () => (await import('@/features/desk/import/import-page')).ImportPage,
  },
  {
    path: '/desk/settings',
    title: { ru: 'Настройки', en: 'Settings' },
    openTo: 'settings',
    icon: Settings,
    isPinned: true,
    load: async () => (await import('@/features/desk/settings/settings-page')).SettingsPage,
  },
  {
    path: '/desk/settings/staff',
    title: { ru: 'Сотрудники', en: 'Staff' },
    openTo: 'settings',
    load: async () => (await import('@/features/desk/admin/staff-page')).StaffPage,
  },
  {
    path: '/desk/settings/providers',
    title: { ru: 'Подключения', en: 'Connections' },
    openTo: 'settings',
    load: async () => (await import('@/features/desk/admin/providers-page')).ProvidersPage,
  },
  {
    path: '/desk/settings/backup',
    title: { ru: 'Резервная копия', en: 'Backup' },
    openTo: 'settings',
    load: async () => (await import('@/features/desk/admin/backup-page')).BackupPage,
  },
  {
    path: '/desk/settings/checklist',
    title: { ru: 'Что осталось сделать', en: 'Set-up checklist' },
    openTo: 'settings',
    load: async () => (await import('@/features/desk/setup/checklist-page')).ChecklistPage,
  },
  {
    path: '/desk/settings/:section',
    title: { ru: 'Настройки', en: 'Settings' },
    openTo: 'settings',
    load: async () => (await import('@/features/desk/settings/settings-page')).SettingsPage,
  },
  {
    path: '/desk/manual',
    title: { ru: 'Руководство', en: 'Manual' },
    openTo: 'desk',
    icon: BookOpen,
    load: async () => (await import('@/features/desk/manual/manual-page')).ManualPage,
  },
  deskPage('/desk/search', 'SearchPage'),
  deskPage('/desk/bookings/:id', 'BookingPage'),
  deskPage('/desk/bookings/:id/change', 'ChangePage'),
  deskPage('/desk/bookings/:id/bill', 'DocumentsPage'),
  deskPage('/desk/bookings/:id/registration', 'RegistrationPage', { openTo: 'documents' }),
  deskPage('/desk/guests/:id', 'GuestPage'),
];
