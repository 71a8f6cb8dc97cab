import { Button } from '@mantine/core';
import type { FormApi } from 'final-form';
import { ConciergeBell, IdCard, PhoneCall, ScanLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import check from 'virtual:form/documentDigits';
import type { ArrivalRoom, ByRoom } from '@contract/api/arrival';
import { PROOF_DIGITS } from '@contract/travellers';
import { TextField } from '@/components/form/fields';
import { SchemaForm, SubmitButton } from '@/components/form/schema-form';
import { Problem } from '@/components/problem';
import { PhoneButton } from '@/entities/booking-view/phone-dialog';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { ApiError } from '@/lib/api-error';
import { useHotel } from '@/lib/hotel';
import { notices } from '@/lib/notices';
import { CHECK_IN_PATH } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import { useUser } from '@/lib/user';
import { DemoConfirm } from './demo-confirm';
import { DeskCalled } from './desk-called';
import styles from './stay-access.module.css';
import { refreshArrival, showArrival, takeStep } from './use-arrival';
import { useLetterScan } from './use-letter-scan';
import { SignInButton, Way, Ways } from './way';

const TEXTS = {
  digits: { ru: 'Цифры документа', en: 'Your document number' },
  digitsHint: {
    ru: 'Того, который администратор уже проверил.',
    en: 'From the document that reception has already checked.',
  },
  digitsLabel: { ru: 'Последние 4 цифры номера', en: 'The last 4 digits of its number' },
  staff: { ru: 'Показать документ', en: 'Show your document' },
  staffHint: {
    ru: 'Администратор посмотрит оригинал или его фотографию.',
    en: 'Reception will look at the original, or at a photo of it.',
  },
  originalHint: { ru: 'Администратор посмотрит оригинал.', en: 'Reception will look at the original.' },
  ask: { ru: 'Попросить о проверке', en: 'Ask reception to check' },
  photo: { ru: 'Отправить фото с телефона', en: 'Send a photo from my phone' },
  photoHint: {
    ru: 'Наведите камеру телефона и сфотографируйте документ.',
    en: 'Point your phone’s camera at it, then take a photo of your document.',
  },
  hasPhoto: { ru: 'Фотография получена.', en: 'We have your photo.' },
  scan: { ru: 'QR-код из письма', en: 'The QR code in your email' },
  scanHint: { ru: 'Поднесите его к сканеру.', en: 'Hold it up to the scanner.' },
  call: { ru: 'Звонок на телефон', en: 'A call to your phone' },
  callHint: {
    ru: 'Войдите с телефоном, который указан в брони. Отвечать на звонок не нужно.',
    en: 'Sign in with the phone number on the booking. There is no need to answer the call.',
  },
  otherProfile: {
    ru: 'В профиле, в который вы вошли, этой брони нет. Выберите другой способ.',
    en: 'This booking is not in your profile. Please try another option.',
  },
  otherBooking: { ru: 'Этот код от другой брони', en: 'That code is for another booking' },
} satisfies Texts;

interface Digits {
  digits: string;
}

function ByDigits({ byRoom }: { byRoom: ByRoom }): ReactNode {
  const t = useT();
  const [problem, setProblem] = useState<string | null>(null);

  async function prove({ digits }: Digits, form: FormApi<Digits>): Promise<void> {
    setProblem(null);
    try {
      showArrival(await api('POST /arrival/digits', { ...byRoom, digits }, { quiet: true }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setProblem(error.message);
      // Masked digits cannot be corrected, and a full field would take no others.
      form.restart();
    }
  }

  return (
    <Way icon={IdCard} title={t(TEXTS.digits)} hint={t(TEXTS.digitsHint)}>
      <SchemaForm<Digits> check={check} className={styles.digits} onSubmit={prove}>
        <TextField name="digits" kind="digits" label={t(TEXTS.digitsLabel)} maxLength={PROOF_DIGITS} />
        <SubmitButton fullWidth>{t(COMMON.next)}</SubmitButton>
      </SchemaForm>
      {problem && <Problem>{problem}</Problem>}
    </Way>
  );
}

/** Every way in which a guest who has only found a booking can show that it is theirs. */
export function ProofPanel({ number, room }: { number: string; room: ArrivalRoom }): ReactNode {
  const [t, user, { features }] = [useT(), useUser(), useHotel()];
  const { request, proofs, position } = room;
  const byRoom = { number_booking: number, position };
  const ask = useAction(() => takeStep('POST /arrival/ask', { ...byRoom, reason: 'document' }));
  const isAsked = request?.reason === 'document' && !request.is_declined;
  const staffHint = features.includes('phones') ? TEXTS.staffHint : TEXTS.originalHint;
  useLetterScan(({ number_booking }) =>
    number_booking === number ? void refreshArrival() : notices.error(TEXTS.otherBooking),
  );
  return (
    <Ways>
      {proofs.includes('digits') && <ByDigits byRoom={byRoom} />}
      <Way icon={ConciergeBell} title={t(TEXTS.staff)} hint={t(request?.has_photo ? TEXTS.hasPhoto : staffHint)}>
        {request?.reason === 'document' && <DeskCalled request={request} />}
        {!isAsked && (
          <Button
            size="lg"
            variant={proofs.includes('digits') ? 'default' : 'filled'}
            loading={ask.isBusy}
            onClick={() => ask.run()}
          >
            {t(TEXTS.ask)}
          </Button>
        )}
        <PhoneButton
          // The photo's arrival closes the QR code.
          key={String(request?.has_photo ?? false)}
          label={t(TEXTS.photo)}
          hint={t(TEXTS.photoHint)}
          ask={() => api('POST /arrival/handoff', byRoom)}
          path={(token) => `${CHECK_IN_PATH}?photo=${token}`}
        />
        <DemoConfirm room={room} />
      </Way>
      {proofs.includes('call') && (
        <Way icon={PhoneCall} title={t(TEXTS.call)} hint={t(user ? TEXTS.otherProfile : TEXTS.callHint)}>
          {!user && <SignInButton label={t(COMMON.signIn)} />}
        </Way>
      )}
      {isKiosk && features.includes('mail') && <Way icon={ScanLine} title={t(TEXTS.scan)} hint={t(TEXTS.scanHint)} />}
    </Ways>
  );
}
