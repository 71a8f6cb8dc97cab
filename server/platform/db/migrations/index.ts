import type { Migration } from '../schema-builder';
import { core } from './001-core';
import { auth } from './002-auth';
import { profile } from './003-profile';
import { payments } from './004-payments';
import { bookings } from './005-bookings';
import { orders } from './006-orders';
import { content } from './007-content';
import { chat } from './008-chat';
import { desk } from './009-desk';
import { kiosks } from './010-kiosks';
import { operations } from './011-operations';
import { roomStays } from './012-room-stays';
import { foliosAndInvoices } from './013-folios';
import { auditCodes } from './014-audit';
import { draftsAndAwards } from './015-drafts';
import { reception } from './016-reception';
import { roomFaults } from './017-room-faults';
import { reportIndexes } from './018-reports';
import { deskOrders } from './019-desk-orders';
import { register } from './020-register';
import { keys } from './021-keys';
import { reporting } from './022-reporting';
import { stayRatings } from './024-stay-ratings';
import { ownShare } from './025-own-share';
import { settings } from './026-settings';
import { pictureSizes } from './027-pictures';
import { imports } from './028-imports';
import { feedStays } from './029-feed-stays';
import { link } from './030-link';
import { linkedOffers } from './031-linked-offers';
import { kioskCare } from './032-kiosk-care';
import { shares } from './033-shares';
import { background } from './034-background';
import { largeHotels } from './035-large-hotels';
import { openReceipts } from './036-open-receipts';

/** They run in the order of their names, and only forward. A released one never changes: add another. */
export const migrations: Record<string, Migration> = {
  '001-core': core,
  '002-auth': auth,
  '003-profile': profile,
  '004-payments': payments,
  '005-bookings': bookings,
  '006-orders': orders,
  '007-content': content,
  '008-chat': chat,
  '009-desk': desk,
  '010-kiosks': kiosks,
  '011-operations': operations,
  '012-room-stays': roomStays,
  '013-folios': foliosAndInvoices,
  '014-audit': auditCodes,
  '015-drafts': draftsAndAwards,
  '016-reception': reception,
  '017-room-faults': roomFaults,
  '018-reports': reportIndexes,
  '019-desk-orders': deskOrders,
  '020-register': register,
  '021-keys': keys,
  '022-reporting': reporting,
  '024-stay-ratings': stayRatings,
  '025-own-share': ownShare,
  '026-settings': settings,
  '027-pictures': pictureSizes,
  '028-imports': imports,
  '029-feed-stays': feedStays,
  '030-link': link,
  '031-linked-offers': linkedOffers,
  '032-kiosk-care': kioskCare,
  '033-shares': shares,
  '034-background': background,
  '035-large-hotels': largeHotels,
  '036-open-receipts': openReceipts,
};
