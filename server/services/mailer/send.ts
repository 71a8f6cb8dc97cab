import type { Paper } from '@contract/api/desk-documents';
import { DAY_MS } from '@contract/dates';
import { DOWNLOAD_PAGE } from '@contract/hotel-link';
import { redactText } from '@contract/redact';
import { reachesPhones } from '../../hotel/lookup';
import type { Context } from '../../platform/core/context';
import { flag, fromJson } from '../../platform/db/tables';
import { type Attachment, type Message, SenderRefused, Undeliverable } from '../../providers/mail/provider';
import type { Block, Letter } from './letter';
import { issueLink } from './links';
import { renderPdf } from './pdf';
import { type PrintableBlock, renderHtml, renderText } from './render';

/** After this long a letter is left for staff to decide about. */
const GIVE_UP_AFTER_MS = 3 * DAY_MS;

const OPEN_BOOKING = { ru: 'Открыть бронирование', en: 'Open your booking' };
const KEEP_PRIVATE = {
  ru: 'Ссылка личная и действует до конца дня выезда. Не пересылайте её: по ней можно изменить и отменить бронирование.',
  en: 'This link is personal and works until the end of your departure day. Please do not forward it: anyone who has it can change or cancel the booking.',
};

const CHECK_IN = { ru: 'Заселиться онлайн', en: 'Check in online' };
const SCAN_IT = {
  ru: 'Поднесите этот код к сканеру терминала в холле отеля.',
  en: 'Scan this code at the terminal in the hotel lobby.',
};
const QR_CID = 'booking-qr@foyer';
/** Trying each of PNG's row filters would take most of a letter's time. */
const PLAIN_ROWS = { filterType: 0, deflateLevel: 6 };

interface Printed {
  blocks: PrintableBlock[];
  pictures: Attachment[];
}

/** The library is loaded by the first letter that needs it. */
async function qrPicture(url: string): Promise<Attachment> {
  const { default: qrcode } = await import('qrcode');
  const png = await qrcode.toBuffer(url, { scale: 5, rendererOpts: PLAIN_ROWS });
  return {
    filename: 'check-in.png',
    contentType: 'image/png',
    content: png.toString('base64'),
    encoding: 'base64',
    cid: QR_CID,
  };
}

async function printable(ctx: Context, { bookingId, language }: Letter, block: Block): Promise<Printed> {
  if (block.kind !== 'booking_link') return { blocks: [block], pictures: [] };
  if (bookingId === undefined) return { blocks: [], pictures: [] };
  const [path, text] = block.leadsTo ? ['/check-in', CHECK_IN] : ['/noregprofile', OPEN_BOOKING];
  const url = `${ctx.publicUrl()}${path}?link=${await issueLink(ctx, 'booking', bookingId)}`;
  const blocks: PrintableBlock[] = [];
  if (!block.leadsTo || reachesPhones(ctx)) blocks.push({ kind: 'button', text: text[language], url });
  if (block.withQr) blocks.push({ kind: 'picture', cid: QR_CID, text: SCAN_IT[language] });
  blocks.push({ kind: 'note', text: KEEP_PRIVATE[language] });
  return { blocks, pictures: block.withQr ? [await qrPicture(url)] : [] };
}

async function attachedPdf(paper: Paper): Promise<Attachment> {
  return { ...(await renderPdf(paper)), contentType: 'application/pdf', encoding: 'base64' };
}

/** A letter about a booking names the app, once the hotel has published it. */
function appUrlFor(ctx: Context, { blocks }: Letter): string | undefined {
  if (!blocks.some(({ kind }) => kind === 'booking_link')) return undefined;
  const isPublished = ctx.modules.some((module) => module.features?.(ctx).includes('download'));
  return isPublished ? ctx.publicUrl() + DOWNLOAD_PAGE : undefined;
}

async function compose(ctx: Context, key: string, letter: Letter): Promise<Message> {
  const { to, language, subject, title = subject, attachments = [], papers = [], subscriberId } = letter;
  const printed = await Promise.all(letter.blocks.map((block) => printable(ctx, letter, block)));
  const blocks = printed.flatMap((part) => part.blocks);
  const unsubscribeUrl =
    subscriberId === undefined
      ? undefined
      : `${ctx.publicUrl()}/api/promo/unsubscribe?lang=${language}&token=${await issueLink(ctx, 'unsubscribe', subscriberId)}`;
  const page = { language, title, blocks, unsubscribeUrl, appUrl: appUrlFor(ctx, letter) };
  return {
    key,
    senderName: ctx.hotel.name[language],
    to,
    subject,
    html: renderHtml(ctx.hotel, page),
    text: renderText(ctx.hotel, page),
    attachments: [
      ...attachments,
      ...(await Promise.all(papers.map(attachedPdf))),
      ...printed.flatMap(({ pictures }) => pictures),
    ],
    unsubscribeUrl,
  };
}

async function isStillWanted(ctx: Context, { subscriberId }: Letter): Promise<boolean> {
  if (subscriberId === undefined) return true;
  return Boolean(await ctx.db.selectFrom('subscribers').select('id').where('id', '=', subscriberId).executeTakeFirst());
}

/** The outbox's task. It throws to be tried again, unless trying again is pointless. */
export async function sendMail(ctx: Context, { mailId }: { mailId: number }): Promise<void> {
  const mail = await ctx.db
    .selectFrom('mails')
    .selectAll()
    .where('id', '=', mailId)
    .where('status', '=', 'waiting')
    .executeTakeFirst();
  if (!mail) return;
  const letter = fromJson(mail.letter);
  try {
    if (!ctx.providers.mail) throw new Error('Mail is no longer set up');
    if (await isStillWanted(ctx, letter))
      await ctx.providers.mail.send(await compose(ctx, `${mail.created_at}.${mailId}`, letter));
  } catch (error) {
    const isFinal = error instanceof Undeliverable || ctx.now() - mail.created_at > GIVE_UP_AFTER_MS;
    const is_sender_refused = flag(error instanceof SenderRefused);
    await ctx.db
      .updateTable('mails')
      .set({ status: isFinal ? 'failed' : 'waiting', error: redactText((error as Error).message), is_sender_refused })
      .where('id', '=', mailId)
      .execute();
    // A mailing's failures would have the desk read its lists a thousand times.
    const isNews = isFinal || is_sender_refused !== mail.is_sender_refused;
    if (isNews && letter.subscriberId === undefined) ctx.live.announce(['staff'], { topic: 'mail' });
    if (!isFinal) throw error;
    return;
  }
  await ctx.db.deleteFrom('mails').where('id', '=', mailId).execute();
}
