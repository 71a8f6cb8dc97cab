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
};
