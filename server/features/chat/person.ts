import type { ChatPerson } from '@contract/api/chat';
import { formatProblems, formats } from '@contract/formats';
import { cleanName, foldText } from '@contract/names';
import { invalid, Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { requirePhone } from '../../services/identity/phones';
import { updateChat } from './messages';
import { presentPerson } from './present';
import type { Chat } from './tables';

export function checkPerson(typed: Partial<ChatPerson>): ChatPerson {
  const [name = '', surname = '', phone = '', email = ''] = [typed.name, typed.surname, typed.phone, typed.email].map(
    (value) => value?.trim(),
  );
  if (!name && !phone && !email) {
    const text = { ru: 'Укажите имя, телефон или email', en: 'Enter a name, a phone number or an email address' };
    throw new Refusal(400, 'no_contact', text, 'name');
  }
  if (name && !formats.name(name)) throw invalid('name', formatProblems.name);
  if (surname && !formats.name(surname)) throw invalid('surname', formatProblems.name);
  if (email && !formats.email(email)) throw invalid('email', formatProblems.email);
  return { name: cleanName(name), surname: cleanName(surname), phone: phone && requirePhone(phone, 'phone'), email };
}

/** A blank field keeps what the chat already knows. */
export async function savePerson(tx: Tx, chat: Chat, given: ChatPerson): Promise<void> {
  const person = { ...presentPerson(chat), ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
  const folded = foldText([person.name, person.surname, person.phone, person.email].join(' '));
  await updateChat(tx, chat, { ...person, folded_person: folded });
}

export async function attachAccount(tx: Tx, chat: Chat, userId: number): Promise<void> {
  const user = await tx.db
    .selectFrom('users')
    .select(['name', 'surname', 'phone', 'email'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  await updateChat(tx, chat, { user_id: userId });
  await savePerson(tx, chat, { ...user, phone: user.phone ?? '' });
}
