import { AttentionPage } from '@/features/desk/attention/attention-page';
import { BookingPage } from '@/features/desk/booking/booking-page';
import { ChangePage } from '@/features/desk/booking/change-page';
import { ChannelsPage } from '@/features/desk/channels/channels-page';
import { ChartPage } from '@/features/desk/chart/chart-page';
import { DocumentsPage } from '@/features/desk/documents/documents-page';
import { DeskFeedbackPage } from '@/features/desk/feedback/desk-feedback-page';
import { GuestPage } from '@/features/desk/guest/guest-page';
import { ChatInboxPage } from '@/features/desk/inbox/chat-inbox-page';
import { KeysPage } from '@/features/desk/keys/keys-page';
import { KiosksPage } from '@/features/desk/kiosks/kiosks-page';
import { LogPage } from '@/features/desk/log/log-page';
import { OfferMailingPage } from '@/features/desk/mailing/offer-mailing-page';
import { NewBookingPage } from '@/features/desk/new-booking/new-booking-page';
import { DeskOrdersPage } from '@/features/desk/orders/desk-orders-page';
import { RegisterPage } from '@/features/desk/register/register-page';
import { RegistrationPage } from '@/features/desk/register/registration-page';
import { RequestsPage } from '@/features/desk/register/requests-page';
import { ReportsPage } from '@/features/desk/reports/reports-page';
import { RoomsPage } from '@/features/desk/rooms/rooms-page';
import { SalePage } from '@/features/desk/sale/sale-page';
import { SearchPage } from '@/features/desk/search/search-page';
import { TakingsPage } from '@/features/desk/takings/takings-page';
import { TodayPage } from '@/features/desk/today/today-page';

/** They load together, so that an update of the server cannot break a desk that is open. */
export const DESK = {
  AttentionPage,
  BookingPage,
  ChangePage,
  ChannelsPage,
  ChartPage,
  DocumentsPage,
  DeskFeedbackPage,
  GuestPage,
  ChatInboxPage,
  KeysPage,
  KiosksPage,
  LogPage,
  RegisterPage,
  RegistrationPage,
  RequestsPage,
  OfferMailingPage,
  NewBookingPage,
  DeskOrdersPage,
  ReportsPage,
  RoomsPage,
  SalePage,
  SearchPage,
  TakingsPage,
  TodayPage,
};
