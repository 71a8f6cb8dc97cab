import type { Migration } from '../schema-builder';

export const chat: Migration = async ({ table, index }) => {
  await table('chats', {
    id: 'id',
    status: 'text not null',
    language: 'text not null',
    user_id: 'integer references users (id)',
    kiosk: 'text',
    name: "text not null default ''",
    surname: "text not null default ''",
    phone: "text not null default ''",
    email: "text not null default ''",
    folded_person: "text not null default ''",
    robot: 'text not null',
    noticed: 'integer not null default 0',
    updated_at: 'bigint not null',
  });
  await index('chats', ['status', 'updated_at']);
  await index('chats', ['user_id']);
  await table('chat_keys', {
    id: 'id',
    token_hash: 'text not null unique',
    chat_id: 'integer not null references chats (id) on delete cascade',
    at_kiosk: 'integer not null',
    visitor_id: 'integer',
    session_id: 'integer',
    expires_at: 'bigint not null',
  });
  await index('chat_keys', ['chat_id']);
  await index('chat_keys', ['visitor_id']);
  await table('chat_messages', {
    id: 'id',
    chat_id: 'integer not null references chats (id) on delete cascade',
    author: 'text not null',
    staff_id: 'integer references users (id)',
    text: 'text not null',
    answers: 'text not null',
    special: 'text',
    file_name: 'text',
    file_type: 'text',
    file_size: 'integer',
    client_id: 'text',
    is_read: 'integer not null',
    created_at: 'bigint not null',
  });
  await index('chat_messages', ['chat_id']);
  await index('chat_messages', ['is_read', 'author']);
  await index('chat_messages', ['file_size']);
  await table('chat_files', {
    message_id: 'integer primary key references chat_messages (id) on delete cascade',
    content: 'bytes not null',
  });
};
