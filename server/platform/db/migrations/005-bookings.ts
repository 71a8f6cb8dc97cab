import type { Migration } from '../schema-builder';

export const bookings: Migration = async ({ table, index, addColumn }) => {
  await addColumn('bookings', 'promo', 'text');
  await addColumn('bookings', 'promo_code', 'text');
  await index('bookings', ['promo_code']);
  await table('pending_changes', {
    booking_id: 'integer primary key references bookings (id)',
    stay: 'text not null',
    penalty: 'bigint not null',
    paid_needed: 'bigint not null',
    created_at: 'bigint not null',
    hold_until: 'bigint not null',
  });

  await table('mails', {
    id: 'id',
    booking_id: 'integer references bookings (id)',
    recipient: 'text not null',
    subject: 'text not null',
    letter: 'text not null',
    status: 'text not null',
    error: 'text',
    created_at: 'bigint not null',
  });
  await index('mails', ['status', 'created_at']);
  await table('mail_links', {
    token_hash: 'text primary key',
    kind: 'text not null',
    target_id: 'integer not null',
  });
  await index('mail_links', ['kind', 'target_id']);
  await table('subscribers', {
    id: 'id',
    email: 'text not null unique',
    language: 'text not null',
    created_at: 'bigint not null',
  });
  await table('sandbox_mail', {
    id: 'id',
    recipient: 'text not null',
    message: 'text not null',
    sent_at: 'bigint not null',
  });
};
