import type { Static } from 'typebox';
import { authSettings, checkAuth } from '../auth/settings';
import { chatSettings, checkChat } from '../chat/settings';
import { checkContent, contentSettings } from '../content/settings';
import { checkDesk, deskSettings } from '../desk/settings';
import { checkKiosks, kioskSettings } from '../kiosks/settings';
import { checkLoyalty, loyaltySettings } from '../loyalty/settings';
import { checkMail, mailSettings } from '../mail/settings';
import { checkOperations, operationSettings } from '../operations/settings';
import { checkOrders, orderSettings } from '../orders/settings';
import { checkPayments, paymentSettings } from '../payments/settings';
import { checkPricing, pricingSettings } from '../pricing/settings';
import { checkPromos, promoSettings } from '../promos/settings';
import { Group, type Problem } from './fields';
import { generalSettings } from './settings';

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
