import type { Instant } from '@contract/dates';
import type { Text } from '@contract/language';
import { directionsTo } from '../../hotel/lookup';
import { CLOCK } from '../../platform/base/actor';
import { hashOf } from '../../platform/base/secrets';
import type { Context } from '../../platform/core/context';
import { enqueue, type Tasks } from '../../platform/core/outbox';
import { transact, type Tx } from '../../platform/core/transaction';
import { Undeliverable } from '../../providers/mail/provider';
import { recordAction } from '../../services/audit/record';
import type { Row } from '../../services/mailer/letter';
import { renderHtml, renderText } from '../../services/mailer/render';
import { canText, reserveText } from '../../services/texter/queue';
import { dropText, sendText } from '../../services/texter/send';
import { loadBooking, type RoomStay, stayWithId, type StoredBooking } from '../bookings/stored';
import { contactOf, type StayContact } from '../register/contacts';
import { keyFrom } from './codes';
import { type DoorCode, loadCodes } from './stored';

// A code's SMS and letter are composed at sending, so that it never lies in the outbox or among the mail.

declare module '../../platform/core/outbox' {
  interface Tasks {
    'text.key': { codeId: number; textId: number };
    'mail.key': { codeId: number; askedAt: Instant };
  }
}

/** A longer way to the room goes only by mail: each 67 letters are billed as another SMS. */
const MAX_TEXTED_DIRECTIONS = 134;

const WORDS = {
  subject: { ru: 'Код от вашего номера', en: 'The code for your room' },
  room: { ru: 'Номер', en: 'Room' },
  door: { ru: 'Код двери', en: 'Door code' },
  box: { ru: 'Код ключницы', en: 'Key box code' },
  password: { ru: 'Пароль Wi-Fi', en: 'Wi-Fi password' },
  lasts: {
    ru: 'Код действует до выезда. Не передавайте его посторонним.',
    en: 'The code works until check-out. Please do not share it.',
  },
  useSoon: {
    ru: 'Откройте им дверь сегодня же, иначе он перестанет действовать.',
    en: 'Please use it today, or it will expire.',
  },
} satisfies Record<string, Text>;

export async function waysToSend(
  ctx: Context,
  booking: StoredBooking,
  stay: RoomStay,
): Promise<{ phone: string; email: string }> {
  const { phone, email } = await contactOf(ctx, booking, stay);
  return { phone: canText(ctx) ? phone : '', email: ctx.providers.mail ? email : '' };
}

/** False if there is nowhere to send it. */
export async function sendKey(tx: Tx, booking: StoredBooking, { id: codeId, stay_id }: DoorCode): Promise<boolean> {
  const stay = stayWithId(booking, stay_id);
  if (!stay) return false;
  const { phone, email } = await waysToSend(tx, booking, stay);
  const textId = await reserveText(tx, { to: phone, bookingId: booking.id });
  if (textId !== null) await enqueue(tx, 'text.key', { codeId, textId });
  if (email) await enqueue(tx, 'mail.key', { codeId, askedAt: tx.now() });
  return textId !== null || email !== '';
}

interface KeyNews extends StayContact {
  code: DoorCode;
  rows: Row[];
  directions: string;
}

/** Null once the code has been replaced, or its guests have left. */
async function newsOf(ctx: Context, id: number): Promise<KeyNews | null> {
  const [code] = await loadCodes(ctx, { id });
  const key = keyFrom(code);
  if (!code || key.state !== 'ready') return null;
  const booking = await loadBooking(ctx, code.booking_id);
  const stay = stayWithId(booking, code.stay_id);
  if (!stay) return null;
  const contact = await contactOf(ctx, booking, stay);
  const { language } = contact;
  const { wifi } = ctx.hotel.selfCheckIn;
  const rows: Row[] = [
    [WORDS.room[language], code.door],
    [WORDS[code.kind === 'box' ? 'box' : 'door'][language], key.code],
    ['Wi-Fi', wifi?.network ?? ''],
    [WORDS.password[language], wifi?.password ?? ''],
  ];
  return {
    ...contact,
    code,
    rows: rows.filter(([, value]) => value !== ''),
    directions: directionsTo(ctx.hotel, code.door, language),
  };
}

export async function textKey(ctx: Context, { codeId, textId }: Tasks['text.key']): Promise<void> {
  const news = await newsOf(ctx, codeId);
  if (!news) return dropText(ctx, textId);
  const { code, language, rows, directions } = news;
  const lines = [
    ctx.hotel.name[language],
    ...rows.map((row) => row.join(': ')),
    directions.length <= MAX_TEXTED_DIRECTIONS && directions,
    code.kind === 'offline' && WORDS.useSoon[language],
  ];
  await sendText(ctx, textId, lines.filter(Boolean).join('\n'));
}

export async function mailKey(ctx: Context, { codeId, askedAt }: Tasks['mail.key']): Promise<void> {
  const news = await newsOf(ctx, codeId);
  if (!news?.email) return;
  const { code, email, language, rows, directions } = news;
  const notes = [WORDS.lasts[language], ...(code.kind === 'offline' ? [WORDS.useSoon[language]] : [])];
  const page: Parameters<typeof renderText>[1] = {
    language,
    title: WORDS.subject[language],
    blocks: [
      { kind: 'facts', rows },
      ...(directions ? [{ kind: 'text' as const, text: directions }] : []),
      { kind: 'note', text: notes.join(' ') },
    ],
  };
  try {
    await ctx.providers.mail?.send({
      key: `${askedAt}.key${codeId}.${hashOf(email).slice(0, 8)}`,
      senderName: ctx.hotel.name[language],
      to: email,
      subject: page.title,
      html: renderHtml(ctx.hotel, page),
      text: renderText(ctx.hotel, page),
      attachments: [],
      isSecret: true,
    });
  } catch (error) {
    if (!(error instanceof Undeliverable)) throw error;
    await transact(ctx, CLOCK, (tx) =>
      recordAction(tx, 'key.not_mailed', { door: code.door }, { bookingId: code.booking_id }),
    );
  }
}
