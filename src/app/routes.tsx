import {
  Award,
  BadgePercent,
  BedDouble,
  BookUser,
  BrushCleaning,
  CalendarPlus,
  CalendarRange,
  CalendarSync,
  ChartColumn,
  ConciergeBell,
  History,
  IdCard,
  KeyRound,
  Mail,
  MapPin,
  MessageCircle,
  MessageSquareHeart,
  MonitorSmartphone,
  Star,
  Sun,
  TriangleAlert,
  UserRound,
  UtensilsCrossed,
  Wallet,
  Zap,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { LoaderFunction, RouteObject } from 'react-router-dom';
import { LANGUAGES } from '@contract/language';
import { Loading } from '@/components/states';
import { DOCUMENTS, LEGAL_TITLES, legalPath } from '@/entities/legal/documents';
import { MY_ORDERS, SHOPS } from '@/entities/orders/shops';
import { errorLog } from '@/lib/error-log';
import { CHECK_IN_PATH, CHECK_OUT_PATH, ownPath, ROOMS_PATH } from '@/lib/paths';
import { session } from '@/lib/session';
import { BrokenPage } from './broken-page';
import { homePath, leaveSignIn, movedTo } from './redirects';
import { Root } from './root';
import { BareShell } from './shells/bare-shell';
import type { PageInfo } from './shells/page-info';
import { UserLoader } from './user-loader';

interface Page extends PageInfo {
  load: () => Promise<ComponentType>;
  loader?: LoaderFunction;
}

const RESERVATION = { ru: 'Бронирование', en: 'Reservation' };
const PROGRAMME = { ru: 'Клуб гостей', en: 'Guest club' };
const DESK = { ru: 'Стойка', en: 'Desk' };

const bookingFlow: Page['load'] = async () => (await import('@/entities/booking-flow/booking-flow')).BookingFlow;
const paymentResult: Page['load'] = async () =>
  (await import('@/features/guest/payment-result/payment-result-page')).PaymentResultPage;

/** In the side menu's order. */
const PORTAL_PAGES: Page[] = [
  {
    path: '/profile/index',
    title: { ru: 'Профиль', en: 'Profile' },
    icon: UserRound,
    load: async () => (await import('@/features/guest/profile/profile-page')).ProfilePage,
  },
  {
    path: '/profile/booking/:id',
    title: { ru: 'Моя бронь', en: 'My booking' },
    parent: '/profile/index',
    load: async () => (await import('@/entities/booking-view/own-booking')).OwnBookingPage,
  },
  { path: '/book/index', title: RESERVATION, icon: BedDouble, load: bookingFlow },
  { ...SHOPS.spa, openTo: 'guests', load: async () => (await import('@/features/guest/orders/spa-page')).SpaPage },
  {
    ...SHOPS.food,
    openTo: 'guests',
    load: async () => (await import('@/features/guest/orders/restaurant-page')).RestaurantPage,
  },
  {
    ...SHOPS.service,
    openTo: 'guests',
    load: async () => (await import('@/features/guest/orders/services-page')).ServicesPage,
  },
  {
    ...MY_ORDERS,
    openTo: 'guests',
    load: async () => (await import('@/features/guest/orders/my-orders-page')).MyOrdersPage,
  },
  {
    path: '/special-offers/index',
    title: { ru: 'Предложения', en: 'Special offers' },
    feature: 'offers',
    icon: BadgePercent,
    load: async () => (await import('@/features/guest/offers/offers-page')).OffersPage,
  },
  {
    path: '/special-offers/fulloffer/:id',
    title: { ru: 'Предложение', en: 'Offer' },
    feature: 'offers',
    parent: '/special-offers/index',
    load: async () => (await import('@/features/guest/offers/offer-page')).OfferPage,
  },
  {
    path: '/contacts/index',
    title: { ru: 'Контакты', en: 'Contacts' },
    feature: 'contacts',
    icon: MapPin,
    load: async () => (await import('@/features/guest/contacts/contacts-page')).ContactsPage,
  },
  {
    path: '/profile/programm',
    title: PROGRAMME,
    parent: '/profile/index',
    icon: Award,
    load: async () => (await import('@/features/guest/profile/programme-page')).ProgrammePage,
  },
  {
    path: '/profile/programmEn',
    title: PROGRAMME,
    parent: '/profile/index',
    load: async () => (await import('@/features/guest/profile/programme-page')).EnglishProgrammePage,
  },
];

const PUBLIC_PAGES: Page[] = [
  {
    path: '/booking/index',
    title: RESERVATION,
    openTo: 'anyone',
    loader: movedTo(() => session.token && '/book/index'),
    load: bookingFlow,
  },
  {
    path: '/form/index',
    title: { ru: 'Поиск номера', en: 'Find a room' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/search/search-form-page')).SearchFormPage,
  },
  {
    path: '/feedback/index',
    title: { ru: 'Отзыв', en: 'Feedback' },
    openTo: 'anyone',
    feature: 'feedback',
    icon: MessageSquareHeart,
    load: async () => (await import('@/features/guest/feedback/feedback-page')).FeedbackPage,
  },
  {
    path: '/download',
    title: { ru: 'Приложение', en: 'The app' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/download/download-page')).DownloadPage,
  },
];

const PLAIN_PAGES: Page[] = [
  {
    path: CHECK_IN_PATH,
    title: { ru: 'Заселение', en: 'Check in' },
    openTo: 'anyone',
    feature: 'self-check-in',
    load: async () => (await import('@/features/guest/check-in/check-in-page')).CheckInPage,
  },
  {
    path: CHECK_OUT_PATH,
    title: { ru: 'Выезд', en: 'Check out' },
    openTo: 'anyone',
    feature: 'self-check-in',
    load: async () => (await import('@/features/guest/check-out/check-out-page')).CheckOutPage,
  },
  {
    path: '/bill',
    title: { ru: 'Счёт', en: 'Your bill' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/check-out/bill-page')).BillPage,
  },
  {
    path: '/guide',
    title: { ru: 'Об отеле', en: 'Hotel guide' },
    openTo: 'anyone',
    feature: 'guide',
    load: async () => (await import('@/features/guest/guide/guide-page')).GuidePage,
  },
  {
    path: '/login',
    title: { ru: 'Вход', en: 'Sign in' },
    openTo: 'anyone',
    loader: leaveSignIn,
    load: async () => (await import('@/features/guest/sign-in/login-page')).LoginPage,
  },
  {
    path: '/registration',
    title: { ru: 'Регистрация', en: 'Registration' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/sign-in/registration-page')).RegistrationPage,
  },
  {
    path: '/auth-redirect',
    title: { ru: 'Вход через соцсеть', en: 'Social sign-in' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/sign-in/auth-redirect-page')).AuthRedirectPage,
  },
  {
    path: '/noregprofile',
    title: { ru: 'Мои бронирования', en: 'My bookings' },
    openTo: 'anyone',
    load: async () => (await import('@/features/guest/bookings/visitor-page')).VisitorPage,
  },
  {
    path: '/sandbox/mail',
    title: { ru: 'Демо-почта', en: 'Demo mail' },
    openTo: 'anyone',
    feature: 'sandbox-mail',
    load: async () => (await import('@/features/guest/demo-mail/outbox-page')).OutboxPage,
  },
  ...DOCUMENTS.flatMap((document) =>
    LANGUAGES.map((language): Page => ({
      path: legalPath(document, language),
      title: LEGAL_TITLES[document],
      openTo: document === 'privacy' ? 'anyone' : undefined,
      async load() {
        const { LegalPage } = await import('@/features/guest/legal/legal-page');
        return () => <LegalPage document={document} language={language} />;
      },
    })),
  ),
  {
    path: '/404',
    title: { ru: 'Страница не найдена', en: 'Page not found' },
    load: async () => (await import('./error-pages')).NotFoundPage,
  },
  {
    path: '/401',
    title: { ru: 'Нет доступа', en: 'No access' },
    load: async () => (await import('./error-pages')).NoAccessPage,
  },
];

const BARE_PAGES: Page[] = [
  { path: '/payment/success', title: { ru: 'Оплата', en: 'Payment' }, openTo: 'anyone', load: paymentResult },
  {
    path: '/payment/fail',
    title: { ru: 'Оплата не прошла', en: 'Payment failed' },
    openTo: 'anyone',
    load: paymentResult,
  },
  {
    path: '/chat',
    title: { ru: 'Чат с отелем', en: 'Chat with the hotel' },
    openTo: 'anyone',
    feature: 'chat',
    load: async () => (await import('@/features/guest/chat/chat-handoff-page')).ChatHandoffPage,
  },
];

function deskPage(path: string, name: keyof typeof import('./desk-pages').DESK, info: Partial<PageInfo> = {}): Page {
  return { path, title: DESK, openTo: 'desk', ...info, load: async () => (await import('./desk-pages')).DESK[name] };
}

/** In the desk menu's order. */
const DESK_PAGES: Page[] = [
  deskPage('/desk', 'TodayPage', { title: { ru: 'Сегодня', en: 'Today' }, icon: Sun, badge: 'alerts' }),
  deskPage('/desk/requests', 'RequestsPage', {
    title: { ru: 'Заселение', en: 'Check-ins' },
    openTo: 'documents',
    icon: IdCard,
    badge: 'requests',
  }),
  deskPage('/desk/chart', 'ChartPage', { title: { ru: 'Шахматка', en: 'Room chart' }, icon: CalendarRange }),
  deskPage('/desk/book', 'SalePage', { title: { ru: 'Быстрая бронь', en: 'Quick booking' }, icon: Zap }),
  deskPage('/desk/new', 'NewBookingPage', { title: { ru: 'Новая бронь', en: 'New booking' }, icon: CalendarPlus }),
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
    feature: 'channels',
    icon: CalendarSync,
  }),
  deskPage('/desk/mailing', 'OfferMailingPage', {
    title: { ru: 'Рассылка', en: 'Mailing' },
    openTo: 'mailings',
    feature: 'mail',
    icon: Mail,
  }),
  deskPage('/desk/log', 'LogPage', { title: { ru: 'Журнал', en: 'Staff log' }, icon: History }),
  deskPage('/desk/search', 'SearchPage'),
  deskPage('/desk/bookings/:id', 'BookingPage'),
  deskPage('/desk/bookings/:id/change', 'ChangePage'),
  deskPage('/desk/bookings/:id/bill', 'DocumentsPage'),
  deskPage('/desk/bookings/:id/registration', 'RegistrationPage', { openTo: 'documents' }),
  deskPage('/desk/guests/:id', 'GuestPage'),
];

const PORTAL_MENU: PageInfo[] = [
  { path: '/desk', title: DESK, openTo: 'desk', icon: ConciergeBell },
  ...PORTAL_PAGES,
  ...PUBLIC_PAGES,
];

const REDIRECTS: Record<string, LoaderFunction> = {
  '/': movedTo(homePath),
  '/dashboard': movedTo(homePath),
  '/language': movedTo(homePath),
  '/profile': movedTo(() => '/profile/index'),
  '/book': movedTo(() => '/book/index'),
  '/offers': movedTo(() => '/special-offers/index'),
  '/offers/*': movedTo((path) => `/special-${path.slice(1)}`),
  '/redirect/*': movedTo((path) => ownPath(path.slice('/redirect'.length))),
};

/** The router would show nothing at all for code that cannot be fetched, as after an update of the server. */
function orInstead<Part>(standIn: Part, load: () => Promise<Part>): () => Promise<Part> {
  return () =>
    load().catch((error: unknown) => {
      errorLog.add(error, 'load');
      return standIn;
    });
}

/** Each page has its own error boundary, so that its fault leaves the shell, and with it the way out, in place. */
function shell(pages: Page[], element: () => Promise<ReactNode>): RouteObject {
  return {
    lazy: { element: orInstead<ReactNode>(<BrokenPage />, element) },
    children: pages.map(({ load, loader, ...info }) => ({
      path: info.path,
      caseSensitive: true,
      handle: info,
      loader,
      lazy: { Component: orInstead<ComponentType>(BrokenPage, load) },
      ErrorBoundary: BrokenPage,
    })),
  };
}

export const ROUTES: RouteObject[] = [
  {
    element: (
      <UserLoader>
        <Root />
      </UserLoader>
    ),
    ErrorBoundary: BrokenPage,
    HydrateFallback: Loading,
    children: [
      shell(PORTAL_PAGES, () =>
        import('./shells/portal-shell').then(({ PortalShell }) => <PortalShell menu={PORTAL_MENU} />),
      ),
      shell(PUBLIC_PAGES, () =>
        import('./shells/public-shell').then(({ PublicShell }) => <PublicShell isPlain={false} />),
      ),
      shell(PLAIN_PAGES, () => import('./shells/public-shell').then(({ PublicShell }) => <PublicShell isPlain />)),
      shell(BARE_PAGES, () => Promise.resolve(<BareShell />)),
      shell(DESK_PAGES, () =>
        import('./shells/staff-shell').then(({ StaffShell }) => <StaffShell menu={DESK_PAGES} />),
      ),
      ...Object.entries(REDIRECTS).map(([path, loader]) => ({ path, loader, element: null })),
      { path: '*', element: null },
    ],
  },
];
