import {
  CalendarPlus,
  CalendarRange,
  CalendarSync,
  History,
  Mail,
  MessageCircle,
  MonitorSmartphone,
  Star,
  Sun,
  TriangleAlert,
  UtensilsCrossed,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { Text } from '@contract/language';
import { ChatInboxPage } from '@/features/chat/chat-inbox-page';
import { DeskFeedbackPage } from '@/features/feedback/desk-feedback-page';
import { KiosksPage } from '@/features/kiosk/kiosks-page';
import { OfferMailingPage } from '@/features/mail/offer-mailing-page';
import { ChannelsPage } from '@/features/operations/channels-page';
import { DeskOrdersPage } from '@/features/orders/desk-orders-page';
import { AttentionPage } from './attention-page';
import { BookingPage } from './booking/booking-page';
import { ChangePage } from './booking/change-page';
import { PrintedBillPage } from './booking/printed-bill-page';
import { ChartPage } from './chart/chart-page';
import { GuestPage } from './guest/guest-page';
import type { Counts } from './layout/use-signals';
import { LogPage } from './log-page';
import { NewBookingPage } from './new-booking-page';
import { SearchPage } from './search-page';
import { TakingsPage } from './takings-page';
import { TodayPage } from './today-page';

export interface DeskPage {
  /** Under /desk. */
  path: string;
  Component: ComponentType;
  menu?: { title: Text; icon: LucideIcon; badge?: keyof Counts };
  /** The page exists only if the hotel's `features` has this name. */
  feature?: string;
  adminOnly?: true;
}

/** In the menu's order. They load together, so that an update of the server cannot break a desk that is open. */
export const DESK_PAGES: readonly DeskPage[] = [
  { path: '', Component: TodayPage, menu: { title: { ru: 'Сегодня', en: 'Today' }, icon: Sun, badge: 'alerts' } },
  { path: '/chart', Component: ChartPage, menu: { title: { ru: 'Шахматка', en: 'Room chart' }, icon: CalendarRange } },
  {
    path: '/new',
    Component: NewBookingPage,
    menu: { title: { ru: 'Новая бронь', en: 'New booking' }, icon: CalendarPlus },
  },
  {
    path: '/chat',
    Component: ChatInboxPage,
    feature: 'chat',
    menu: { title: { ru: 'Чат', en: 'Chat' }, icon: MessageCircle, badge: 'chats' },
  },
  {
    path: '/orders',
    Component: DeskOrdersPage,
    feature: 'orders',
    menu: { title: { ru: 'Заказы', en: 'Orders' }, icon: UtensilsCrossed, badge: 'orders' },
  },
  { path: '/takings', Component: TakingsPage, menu: { title: { ru: 'Выручка', en: 'Takings' }, icon: Wallet } },
  {
    path: '/attention',
    Component: AttentionPage,
    menu: { title: { ru: 'Требует внимания', en: 'Needs attention' }, icon: TriangleAlert, badge: 'attention' },
  },
  {
    path: '/feedback',
    Component: DeskFeedbackPage,
    feature: 'feedback',
    menu: { title: { ru: 'Отзывы', en: 'Feedback' }, icon: Star },
  },
  {
    path: '/kiosks',
    Component: KiosksPage,
    menu: { title: { ru: 'Киоски', en: 'Kiosks' }, icon: MonitorSmartphone, badge: 'kiosks' },
  },
  {
    path: '/channels',
    Component: ChannelsPage,
    feature: 'channels',
    menu: { title: { ru: 'Площадки', en: 'Channels' }, icon: CalendarSync },
  },
  {
    path: '/mailing',
    Component: OfferMailingPage,
    feature: 'mail',
    adminOnly: true,
    menu: { title: { ru: 'Рассылка', en: 'Mailing' }, icon: Mail },
  },
  { path: '/log', Component: LogPage, menu: { title: { ru: 'Журнал', en: 'Staff log' }, icon: History } },
  { path: '/search', Component: SearchPage },
  { path: '/bookings/:id', Component: BookingPage },
  { path: '/bookings/:id/change', Component: ChangePage },
  { path: '/bookings/:id/bill', Component: PrintedBillPage },
  { path: '/guests/:id', Component: GuestPage },
];
