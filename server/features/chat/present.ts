import type { ChatMessage, ChatPerson } from '@contract/api/chat';
import { SECOND_MS } from '@contract/dates';
import { fromJson } from '../../platform/db/tables';
import type { Chat, Message } from './tables';

export function presentMessage(message: Message): ChatMessage {
  const { author, file_type } = message;
  return {
    id: message.id,
    text: message.text,
    in: author === 'robot' || author === 'staff',
    date: Math.floor(message.created_at / SECOND_MS),
    type: author === 'robot' || author === 'choice' ? 'robot' : 'webchat',
    file: message.file_name,
    fileType: file_type === null ? null : file_type.startsWith('image/') ? 'image' : 'file',
    fileSize: message.file_size,
    read: message.is_read === 1,
    special: message.special,
    answers: fromJson(message.answers).map(({ id, text, type, link, max }) => ({ id, text, type, link, max })),
  };
}

export function presentPerson({ name, surname, phone, email }: Chat): ChatPerson {
  return { name, surname, phone, email };
}
