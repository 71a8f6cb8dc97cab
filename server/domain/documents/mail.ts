import type { DocumentChoice } from '@contract/api/desk-documents';
import type { Text } from '@contract/language';
import { lockBooking } from '../bookings/stored';
import { announceBooking } from '../bookings/write';
import { Refusal } from '../../platform/base/refusal';
import type { Tx } from '../../platform/core/transaction';
import { recordAction } from '../../services/audit/record';
import { queueMail } from '../../services/mailer/queue';
import { paperFor } from './papers';

const COVER: Text = {
  ru: 'Здравствуйте! Документ приложен к этому письму в формате PDF. Если появятся вопросы, свяжитесь с нами.',
  en: 'Hello. Your document is attached as a PDF. Please contact us if you have any questions.',
};

/** The letter has no link to the booking, since it may go to an accountant who should not be able to change that. */
export async function mailDocument(tx: Tx, bookingId: number, choice: DocumentChoice, to: string): Promise<void> {
  if (!tx.providers.mail)
    throw new Refusal(409, 'mail_unavailable', {
      ru: 'В отеле не настроена почта',
      en: 'The hotel’s email is not set up',
    });
  const booking = await lockBooking(tx, bookingId);
  const papers = {
    ru: await paperFor(tx, booking, { ...choice, language: 'ru' }),
    en: await paperFor(tx, booking, { ...choice, language: 'en' }),
  };
  const { language = booking.language } = choice;
  await queueMail(
    tx,
    {
      to,
      language,
      subject: papers[language].title,
      bookingId,
      blocks: [{ kind: 'text', text: COVER[language] }],
      papers: [papers[language]],
      isForSomeoneElse: to.toLowerCase() !== booking.email.toLowerCase(),
    },
    { isExpected: true },
  );
  const title = { ru: papers.ru.title, en: papers.en.title };
  await recordAction(tx, 'document.mailed', { title }, { bookingId, reason: to });
  await announceBooking(tx, bookingId);
}
