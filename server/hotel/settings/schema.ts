import type { Static } from 'typebox';
import { checkOperations, operationSettings } from './channels';
import { chatSettings, checkChat } from './chat';
import { checkContent, contentSettings } from './content';
import { checkDesk, deskSettings } from './demo';
import { Group, type Problem } from './fields';
import { generalSettings } from './general';
import { checkKiosks, kioskSettings } from './kiosks';
import { checkMail, mailSettings } from './legal-entity';
import { checkLoyalty, loyaltySettings } from './loyalty';
import { checkOrders, orderSettings } from './orders';
import { checkPayments, paymentSettings } from './payments';
import { checkPricing, pricingSettings } from './pricing';
import { checkPromos, promoSettings } from './promos';
import { authSettings, checkAuth } from './sign-in';

/** The hotel file: every topic's keys, side by side. */
export const HotelFile = Group({
  ...generalSettings,
  ...pricingSettings,
  ...promoSettings,
  ...loyaltySettings,
  ...authSettings,
  ...paymentSettings,
  ...mailSettings,
  ...orderSettings,
  ...contentSettings,
  ...chatSettings,
  ...deskSettings,
  ...kioskSettings,
  ...operationSettings,
});
export type Hotel = Static<typeof HotelFile>;

export const hotelChecks: ((hotel: Hotel) => Problem[])[] = [
  checkPricing,
  checkPromos,
  checkLoyalty,
  checkAuth,
  checkPayments,
  checkMail,
  checkOrders,
  checkContent,
  checkChat,
  checkDesk,
  checkKiosks,
  checkOperations,
];
