import type { ChatSummary } from '@contract/api/chat';
import { formatPhone } from '@contract/phone';
import type { Texts, Translate } from '@/i18n/translate';

const TEXTS = {
  guest: { ru: 'Гость № {id}', en: 'Guest {id}' },
  kiosk: { ru: 'Киоск', en: 'Kiosk' },
} satisfies Texts;

export function guestName({ id, person }: Pick<ChatSummary, 'id' | 'person'>, t: Translate): string {
  return (
    `${person.name} ${person.surname}`.trim() || formatPhone(person.phone) || person.email || t(TEXTS.guest, { id })
  );
}

export function kioskName(kiosk: string, t: Translate): string {
  return kiosk || t(TEXTS.kiosk);
}
