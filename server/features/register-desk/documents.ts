import type { PdfFile } from '@contract/api/desk-documents';
import type { Documents, RegisterChoice } from '@contract/api/register';
import { MINUTE_MS } from '@contract/dates';
import type { Language } from '@contract/language';
import { loadBooking, stayWithId } from '../../domain/bookings/stored';
import { photoIdsOf } from '../../domain/register/photos';
import { isOwn, type Registration, registrationsOf } from '../../domain/register/registrations';
import { today } from '../../hotel/lookup';
import type { Actor } from '../../platform/base/actor';
import { notFound, Refusal } from '../../platform/base/refusal';
import type { Context } from '../../platform/core/context';
import { transact } from '../../platform/core/transaction';
import { orNone } from '../../platform/db/batches';
import { fromJson } from '../../platform/db/tables';
import { recordAction } from '../../services/audit/record';
import { renderPdf } from '../../services/mailer/pdf';
import { cardPaper } from './card';
import { readEntries } from './reporting';
import { writeRegister } from './workbook';

// Whatever hands a document to staff writes its audit line first.

/** A page that reads again what it already shows is the same look. */
const ONE_LOOK_MS = 5 * MINUTE_MS;

function noteLook(
  ctx: Context,
  actor: Actor,
  action: 'register.viewed' | 'register.photo_viewed',
  bookingId: number,
): Promise<void> {
  return transact(ctx, actor, async (tx) => {
    await tx.lock(`document-look:${bookingId}`);
    const noted = await tx.db
      .selectFrom('audit')
      .select('id')
      .where('booking_id', '=', bookingId)
      .where('action', '=', action)
      .where('actor_id', '=', actor.accountId)
      .where('created_at', '>', tx.now() - ONE_LOOK_MS)
      .executeTakeFirst();
    if (!noted) await recordAction(tx, action, {}, { bookingId });
  });
}

const noSuchRegistration = (): Refusal =>
  notFound({ ru: 'Этой анкеты больше нет. Обновите страницу', en: 'This registration is gone. Reload the page' });

async function findRegistration(ctx: Context, id: number): Promise<{ registration: Registration; bookingId: number }> {
  const stay = await ctx.db
    .selectFrom('registrations')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .select(['stay_id', 'booking_id'])
    .where('registrations.id', '=', id)
    .executeTakeFirst();
  const registration = stay && (await registrationsOf(ctx, [stay.stay_id])).find((each) => each.id === id);
  if (!stay || !registration) throw noSuchRegistration();
  return { registration, bookingId: stay.booking_id };
}

export async function viewDocuments(ctx: Context, actor: Actor, id: number): Promise<Documents> {
  const { registration, bookingId } = await findRegistration(ctx, id);
  const { revision, people, signature } = registration;
  await noteLook(ctx, actor, 'register.viewed', bookingId);
  return { id, revision, people, signature: signature === null ? null : fromJson(signature) };
}

/** In base64. */
export async function viewPhoto(ctx: Context, actor: Actor, requestId: number, photoId: number): Promise<string> {
  const photo = await ctx.db
    .selectFrom('document_photos as photo')
    .innerJoin('stay_requests', 'stay_requests.id', 'request_id')
    .innerJoin('room_stays', 'room_stays.id', 'stay_id')
    .select(['jpeg', 'booking_id'])
    .where('photo.id', '=', photoId)
    .where('photo.id', 'in', orNone(await photoIdsOf(ctx, requestId)))
    .executeTakeFirst();
  if (!photo) throw notFound({ ru: 'Фотография уже удалена', en: 'This photo has been deleted' });
  await noteLook(ctx, actor, 'register.photo_viewed', photo.booking_id);
  return Buffer.from(photo.jpeg).toString('base64');
}

/** A draft has no card. */
export async function makeCard(ctx: Context, actor: Actor, personId: number): Promise<PdfFile> {
  const row = await ctx.db
    .selectFrom('registered_people')
    .select('registration_id')
    .where('id', '=', personId)
    .executeTakeFirst();
  const { registration, bookingId } = await findRegistration(ctx, row?.registration_id ?? 0);
  const booking = await loadBooking(ctx, bookingId);
  const stay = stayWithId(booking, registration.stay_id);
  const person = registration.people.find(({ id }) => id === personId);
  if (!stay || !person || !isOwn(registration)) throw noSuchRegistration();
  await transact(ctx, actor, (tx) => recordAction(tx, 'register.card_made', {}, { bookingId }));
  return renderPdf(cardPaper(ctx, booking, stay, registration, person));
}

export async function exportRegister(
  ctx: Context,
  actor: Actor,
  choice: RegisterChoice,
  language: Language,
): Promise<PdfFile> {
  const entries = await readEntries(ctx, choice);
  await transact(ctx, actor, (tx) => recordAction(tx, 'register.exported', {}));
  return {
    filename: `guests-${choice.from ? `${choice.from}-${choice.to}` : today(ctx)}.xlsx`,
    content: (await writeRegister(ctx, entries, language)).toString('base64'),
  };
}
