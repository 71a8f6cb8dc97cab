import { Button, Modal, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import checkName from 'virtual:form/kioskName';
import checkPin from 'virtual:form/kioskNewPin';
import checkNotice from 'virtual:form/kioskNotice';
import type { FormValues, Output } from '@contract/api';
import type { Kiosk } from '@contract/api/kiosks';
import { MAX_NOTICE_LENGTH, STANDARD_NOTICE } from '@contract/kiosk-care';
import { LANGUAGES } from '@contract/language';
import { ConfirmDialog } from '@/components/confirm-dialog';
import { DialogActions } from '@/components/dialog-actions';
import { TextAreaField, TextField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { assertSamePin, NewPinFields } from '@/components/form/pin-fields';
import { COMMON } from '@/i18n/common';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { commit } from '@/lib/commit';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import { useReturnFocus } from '@/lib/use-return-focus';
import { EnrolmentCode } from './enrolment-code';
import { LogDialog } from './log-dialog';

/** What staff can do to a kiosk. */
export const ACTIONS = {
  reset: { ru: 'Сбросить', en: 'Reset' },
  restart: { ru: 'Перезапустить', en: 'Restart' },
  close: { ru: 'Приостановить работу', en: 'Take out of service' },
  reword: { ru: 'Изменить сообщение', en: 'Change the message' },
  open: { ru: 'Возобновить работу', en: 'Put back in service' },
  pin: { ru: 'Сменить PIN', en: 'Set a new PIN' },
  log: { ru: 'Журнал', en: 'Log' },
  rename: { ru: 'Переименовать', en: 'Rename' },
  replace: { ru: 'Заменить устройство', en: 'Replace the machine' },
  revoke: { ru: 'Отключить', en: 'Revoke' },
} satisfies Texts;
export type KioskAction = keyof typeof ACTIONS;

const TEXTS = {
  resetTitle: { ru: 'Сбросить киоск «{name}»?', en: 'Reset “{name}”?' },
  resetHint: {
    ru: 'Киоск забудет гостя и вернётся на начальный экран. Оформленные брони сохранятся.',
    en: 'The kiosk will forget its guest and return to the start screen. Bookings already made are kept.',
  },
  restartTitle: { ru: 'Перезапустить киоск «{name}»?', en: 'Restart “{name}”?' },
  restartHint: {
    ru: 'Приложение закроется и откроется снова. Если за киоском гость, оно дождётся, пока он закончит.',
    en: 'The app will close and open again. If a guest is using it, it will wait until they finish.',
  },
  openTitle: { ru: 'Возобновить работу киоска «{name}»?', en: 'Put “{name}” back in service?' },
  openHint: { ru: 'Гости снова увидят начальный экран.', en: 'Guests will see the start screen again.' },
  revokeTitle: { ru: 'Отключить киоск «{name}»?', en: 'Revoke “{name}”?' },
  revokeHint: {
    ru: 'Киоск перестанет работать, пока в него не введут новый код.',
    en: 'The kiosk will stop working until it is given a new code.',
  },
  mayInterrupt: {
    ru: 'Приложение на этом киоске не умеет ждать конца оплаты. Убедитесь, что гость сейчас не платит.',
    en: 'This kiosk’s app cannot wait for a payment to end. Make sure that the guest is not paying.',
  },
  closeTitle: { ru: 'Что увидят гости на киоске «{name}»', en: 'What guests will see on “{name}”' },
  closeHint: {
    ru: 'Киоск сообщит, что временно не работает, и покажет ваш текст и телефон отеля. Поля можно оставить пустыми.',
    en: 'The kiosk will say that it is out of service, with your words and the hotel’s phone. You may leave these empty.',
  },
  ru: { ru: 'По-русски', en: 'In Russian' },
  en: { ru: 'По-английски', en: 'In English' },
  pinTitle: { ru: 'Новый PIN киоска «{name}»', en: 'A new PIN for “{name}”' },
  pinHint: {
    ru: 'Запомните его: посмотреть PIN потом нельзя. Прежний действует, пока киоск не подтвердит смену.',
    en: 'Remember it: nobody can look it up later. The old one works until the kiosk confirms the change.',
  },
  name: { ru: 'Название', en: 'Name' },
  replaceTitle: { ru: 'Замена киоска «{name}»', en: 'Replace “{name}”' },
  replaceHint: {
    ru: 'Вы получите код для нового устройства. Как только его введут, прежнее отключится. Название и история сохранятся, а приостановленный киоск останется приостановленным.',
    en: 'You will get a code for the new machine. Once it is entered, the old machine is revoked. The name and the history stay, and a kiosk that is out of service stays so.',
  },
  getCode: { ru: 'Получить код', en: 'Get a code' },
  replaced: { ru: 'Киоск «{name}» работает на новом устройстве', en: '“{name}” is now on the new machine' },
} satisfies Texts;

interface DialogProps {
  kiosk: Kiosk;
  onClose: () => void;
}

const reread = (): Promise<void> => refresh('GET /desk/kiosks');

function Confirmation(props: DialogProps & { action: 'reset' | 'restart' | 'open' | 'revoke' }): ReactNode {
  const t = useT();
  const { action, kiosk, onClose } = props;
  const { id, name } = kiosk;
  useReturnFocus();
  const send = (): Promise<unknown> =>
    action === 'restart' || action === 'open'
      ? commit(`POST /desk/kiosks/${action}`, { id }, { about: 'entry' })
      : api(`POST /desk/kiosks/${action}`, { id });
  return (
    <ConfirmDialog
      opened
      title={t(TEXTS[`${action}Title`], { name })}
      confirmLabel={t(ACTIONS[action])}
      danger={action === 'revoke'}
      onConfirm={() => send().then(reread)}
      onClose={onClose}
    >
      <p>{t(TEXTS[`${action}Hint`])}</p>
      {!kiosk.takes_commands && kiosk.state === 'in_use' && <p>{t(TEXTS.mayInterrupt)}</p>}
    </ConfirmDialog>
  );
}

function NoticeDialog({ kiosk: { id, name, out_of_service }, onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <FormDialog<FormValues<'kioskNotice'>>
      title={t(TEXTS.closeTitle, { name })}
      submitLabel={t(out_of_service ? COMMON.save : ACTIONS.close)}
      size="36rem"
      check={checkNotice}
      initialValues={out_of_service ?? {}}
      onSubmit={(notice) => commit('POST /desk/kiosks/close', { id, notice }, { about: 'entry' }).then(reread)}
      onClose={onClose}
    >
      <p>{t(TEXTS.closeHint)}</p>
      {LANGUAGES.map((language) => (
        <TextAreaField
          key={language}
          name={language}
          lang={language}
          label={t(TEXTS[language])}
          placeholder={STANDARD_NOTICE[language]}
          maxLength={MAX_NOTICE_LENGTH}
        />
      ))}
    </FormDialog>
  );
}

function PinDialog({ kiosk: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useT();
  async function setPin(values: FormValues<'kioskNewPin'>): Promise<void> {
    assertSamePin(values);
    await api('POST /desk/kiosks/pin', { id, pin: values.pin });
    await reread();
  }
  return (
    <FormDialog
      title={t(TEXTS.pinTitle, { name })}
      submitLabel={t(ACTIONS.pin)}
      size="36rem"
      check={checkPin}
      onSubmit={setPin}
      onClose={onClose}
    >
      <p>{t(TEXTS.pinHint)}</p>
      <NewPinFields />
    </FormDialog>
  );
}

function RenameDialog({ kiosk: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useT();
  return (
    <FormDialog<FormValues<'kioskName'>>
      title={t(ACTIONS.rename)}
      submitLabel={t(COMMON.save)}
      check={checkName}
      initialValues={{ name }}
      onSubmit={(values) => api('POST /desk/kiosks/rename', { id, ...values }).then(reread)}
      onClose={onClose}
    >
      <TextField name="name" label={t(TEXTS.name)} data-autofocus />
    </FormDialog>
  );
}

function ReplaceDialog({ kiosk: { id, name, enrolled_at }, onClose }: DialogProps): ReactNode {
  const t = useT();
  const [offer, setOffer] = useState<Output<'POST /desk/kiosks/replace'> | null>(null);
  const [firstEnrolledAt] = useState(enrolled_at);
  const ask = useAction(async () => setOffer(await api('POST /desk/kiosks/replace', { id })));
  const title = t(TEXTS.replaceTitle, { name });
  useReturnFocus();
  if (offer) {
    const success = enrolled_at !== firstEnrolledAt && t(TEXTS.replaced, { name });
    return <EnrolmentCode title={title} offer={offer} success={success} onClose={onClose} />;
  }
  return (
    <Modal opened title={title} onClose={onClose}>
      <Stack gap="lg">
        <p>{t(TEXTS.replaceHint)}</p>
        <DialogActions>
          <Button variant="default" onClick={onClose}>
            {t(COMMON.back)}
          </Button>
          <Button loading={ask.isBusy} onClick={() => ask.run()}>
            {t(TEXTS.getCode)}
          </Button>
        </DialogActions>
      </Stack>
    </Modal>
  );
}

/** Mount it to open it. */
export function KioskDialog({ action, ...props }: DialogProps & { action: KioskAction }): ReactNode {
  if (action === 'close' || action === 'reword') return <NoticeDialog {...props} />;
  if (action === 'pin') return <PinDialog {...props} />;
  if (action === 'log') return <LogDialog {...props} />;
  if (action === 'rename') return <RenameDialog {...props} />;
  if (action === 'replace') return <ReplaceDialog {...props} />;
  return <Confirmation action={action} {...props} />;
}
