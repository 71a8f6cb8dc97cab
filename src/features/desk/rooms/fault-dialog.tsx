import type { ReactNode } from 'react';
import check from 'virtual:form/roomFault';
import type { FormValues } from '@contract/api';
import type { CaredRoom } from '@contract/api/housekeeping';
import { TextAreaField } from '@/components/form/fields';
import { FormDialog } from '@/components/form/form-dialog';
import { type Texts, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { notices } from '@/lib/notices';
import { refresh } from '@/lib/use-api';

const TEXTS = {
  title: { ru: 'Неисправность в номере {door}', en: 'A fault in room {door}' },
  what: { ru: 'Что случилось', en: 'What is wrong' },
  example: { ru: 'Например: течёт кран в ванной', en: 'For example: the bathroom tap leaks' },
  send: { ru: 'Сообщить', en: 'Report' },
  sent: { ru: 'Передано на стойку', en: 'Reception has been told' },
} satisfies Texts;

export function FaultDialog({ room, onClose }: { room: CaredRoom; onClose: () => void }): ReactNode {
  const t = useT();
  const { door, category } = room;

  async function report({ text }: FormValues<'roomFault'>): Promise<void> {
    await commit('POST /desk/faults', { door, category, text }, { about: 'entry' });
    notices.success(TEXTS.sent);
    await refresh('GET /desk/faults');
  }

  return (
    <FormDialog
      title={t(TEXTS.title, { door })}
      submitLabel={t(TEXTS.send)}
      check={check}
      onSubmit={report}
      onClose={onClose}
    >
      <TextAreaField name="text" label={t(TEXTS.what)} placeholder={t(TEXTS.example)} data-autofocus />
    </FormDialog>
  );
}
