import type { Migration } from '../schema-builder';

export const auth: Migration = async ({ table, index }) => {
  await table('sign_in_codes', {
    id: 'id',
    phone_hash: 'text not null',
    source: 'text not null',
    origin_hash: 'text not null',
    code_hash: 'text',
    guesses_left: 'integer not null',
    used_at: 'bigint',
    created_at: 'bigint not null',
  });
  await index('sign_in_codes', ['phone_hash']);
  await index('sign_in_codes', ['created_at']);
  await table('sandbox_calls', {
    id: 'id',
    phone_hash: 'text not null',
    caller: 'text not null',
    created_at: 'bigint not null',
  });
  await table('password_failures', {
    key: 'text primary key',
    login_hash: 'text not null',
    failures: 'integer not null',
    tried_at: 'bigint not null',
  });
  await table('social_attempts', {
    state_hash: 'text primary key',
    network: 'text not null',
    verifier: 'text not null',
    visitor_id: 'integer not null',
    redirect: 'text',
    expires_at: 'bigint not null',
  });
  await table('social_links', {
    token_hash: 'text primary key',
    network: 'text not null',
    subject: 'text not null',
    visitor_id: 'integer not null',
    expires_at: 'bigint not null',
  });
  await table(
    'social_identities',
    { network: 'text not null', subject: 'text not null', user_id: 'integer not null references users (id)' },
    'primary key (network, subject)',
  );
  await index('social_identities', ['user_id']);
};
