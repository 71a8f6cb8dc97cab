import { Award, BadgePercent, BedDouble, MapPin, MessageSquareHeart, UserRound } from 'lucide-react';
import { LANGUAGES } from '@contract/language';
import { DOCUMENTS, LEGAL_TITLES, legalPath } from '@/entities/legal/documents';
import { MY_ORDERS, SHOPS } from '@/entities/orders/shops';
import { CHECK_IN_PATH, CHECK_OUT_PATH } from '@/lib/paths';
import { session } from '@/lib/session';
import { once } from './once';
import { leaveSignIn, movedTo } from './redirects';
import type { Page } from './shells/page-info';

export const BOOKING = { ru: 'Бронирование', en: 'Booking' };
const PROGRAMME = { ru: 'Клуб гостей', en: 'Guest club' };

const bookingFlow = once(async () => (await import('@/entities/booking-flow/booking-flow')).BookingFlow);
const paymentResult: Page['load'] = async () =>
  (await import('@/features/guest/payment-result/payment-result-page')).PaymentResultPage;

/** In the side menu's order. */
export const PORTAL_PAGES: Page[] = [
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
  { path: '/book/index', title: BOOKING, icon: BedDouble, load: bookingFlow },
  {
    ...SHOPS.spa,
    openTo: 'guests',
    load: once(async () => (await import('@/features/guest/orders/spa-page')).SpaPage),
  },
  {
    ...SHOPS.food,
    openTo: 'guests',
    load: once(async () => (await import('@/features/guest/orders/restaurant-page')).RestaurantPage),
  },
  {
    ...SHOPS.service,
    openTo: 'guests',
    load: once(async () => (await import('@/features/guest/orders/services-page')).ServicesPage),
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
    title: { ru: 'Контакты', en: 'Contact us' },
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

export const PUBLIC_PAGES: Page[] = [
  {
    path: '/booking/index',
    title: BOOKING,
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

export const PLAIN_PAGES: Page[] = [
  {
    path: CHECK_IN_PATH,
    title: { ru: 'Заселение', en: 'Check in' },
    openTo: 'anyone',
    feature: 'self-check-in',
    load: once(async () => (await import('@/features/guest/check-in/check-in-page')).CheckInPage),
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

export const BARE_PAGES: Page[] = [
  {
    path: '/setup',
    title: { ru: 'Первый запуск', en: 'First run' },
    openTo: 'anyone',
    load: async () => (await import('@/features/desk/setup/setup-page')).SetupPage,
  },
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
