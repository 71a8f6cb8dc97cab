import type { Static } from 'typebox';
import { channelSettings, checkChannels } from './channels';
import { chatSettings, checkChat } from './chat';
import { checkContent, contentSettings } from './content';
import { demoSettings } from './demo';
import { checkDesk, deskSettings } from './desk';
import { Group, type Problem } from './fields';
import { checkGeneral, generalSettings } from './general';
import { guideSettings } from './guide';
import { checkKeys, keySettings } from './keys';
import { kioskSettings } from './kiosks';
import { checkLegalEntity, legalEntitySettings } from './legal-entity';
import { checkLoyalty, loyaltySettings } from './loyalty';
import { checkOrders, orderSettings } from './orders';
import { checkPayments, paymentSettings } from './payments';
import { checkPriceRules } from './price-checks';
import { checkPricing, pricingSettings } from './pricing';
import { checkPromos, promoSettings } from './promos';
import { checkTrustedRoots } from './roots';
import { checkSelfService, selfServiceSettings } from './self-service';
import { signInSettings } from './sign-in';

/** The hotel file: every module's keys, side by side. */
export const HotelFile = Group({
  ...generalSettings,
  ...pricingSettings,
  ...promoSettings,
  ...loyaltySettings,
  ...signInSettings,
  ...paymentSettings,
  ...legalEntitySettings,
  ...orderSettings,
  ...contentSettings,
  ...chatSettings,
  ...deskSettings,
  ...demoSettings,
  ...kioskSettings,
  ...channelSettings,
  ...selfServiceSettings,
  ...keySettings,
  ...guideSettings,
});
export type Hotel = Static<typeof HotelFile>;

export const hotelChecks: ((hotel: Hotel) => Problem[])[] = [
  checkGeneral,
  checkPricing,
  checkPriceRules,
  checkPromos,
  checkLoyalty,

  checkPayments,
  checkTrustedRoots,
  checkLegalEntity,
  checkOrders,
  checkContent,
  checkChat,
  checkChannels,
  checkDesk,
  checkSelfService,
  checkKeys,
];
