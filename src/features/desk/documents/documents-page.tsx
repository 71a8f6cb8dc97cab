import { Button } from '@mantine/core';
import { ArrowLeft, Download, Mail, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { DocumentOptions } from '@contract/api/desk-documents';
import { Page, Panel } from '@/components/page';
import { Loaded } from '@/components/states';
import { COPY_WORDS } from '@/entities/payments/invoice-copies';
import { PaperSheet } from '@/entities/payments/paper-sheet';
import { type Texts, useT } from '@/i18n/translate';
import { api } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import { bookingPath } from '@/lib/paths';
import { isKiosk } from '@/lib/platform';
import { savePdf } from '@/lib/save-file';
import { useAction } from '@/lib/use-action';
import { useApi } from '@/lib/use-api';
import { ChoiceFields } from './choice-fields';
import styles from './documents.module.css';
import { MailDialog } from './mail-dialog';
import { useChoice } from './use-choice';

const TEXTS = {
  title: { ru: 'Документы', en: 'Documents' },
  number: { ru: 'Бронь № {number}', en: 'Booking no. {number}' },
  back: { ru: 'К брони', en: 'Back to the booking' },
  mail: { ru: 'Отправить по почте', en: 'Send by email' },
} satisfies Texts;

const KEPT_LIVE = { live: ['booking', 'order'], quiet: true } as const;

function Documents({ number, options }: { number: string; options: DocumentOptions }): ReactNode {
  const t = useT();
  const { features } = useHotel();
  const [choice, choose] = useChoice(number, options);
  const reply = useApi('GET /desk/documents/paper', choice, KEPT_LIVE);
  const save = useAction(async () => savePdf(await api('GET /desk/documents/pdf', choice)));
  const [mailed, setMailed] = useState<string>();
  const disabled = reply.data === undefined;
  const back = (
    <Button variant="subtle" component={Link} to={bookingPath(number)} leftSection={<ArrowLeft />}>
      {t(TEXTS.back)}
    </Button>
  );
  const lead = [t(TEXTS.number, { number }), options.guest].filter(Boolean).join(' · ');
  return (
    <div className={styles.documents}>
      <div className={styles.controls} data-no-print>
        <Page title={t(TEXTS.title)} lead={lead} actions={back}>
          <Panel>
            <ChoiceFields options={options} choice={choice} onChoose={choose} />
          </Panel>
          <div className={styles.ways}>
            {!isKiosk && (
              <>
                <Button leftSection={<Printer />} disabled={disabled} onClick={() => print()}>
                  {t(COPY_WORDS.print)}
                </Button>
                <Button
                  variant="default"
                  leftSection={<Download />}
                  disabled={disabled}
                  loading={save.isBusy}
                  onClick={() => save.run()}
                >
                  {t(COPY_WORDS.download)}
                </Button>
              </>
            )}
            {features.includes('mail') && (
              <Button
                variant="default"
                leftSection={<Mail />}
                disabled={disabled}
                onClick={() => setMailed(reply.data?.title)}
              >
                {t(TEXTS.mail)}
              </Button>
            )}
          </div>
        </Page>
      </div>
      <Loaded reply={reply}>{(paper) => <PaperSheet paper={paper} />}</Loaded>
      {mailed && (
        <MailDialog choice={choice} title={mailed} email={options.email} onClose={() => setMailed(undefined)} />
      )}
    </div>
  );
}

/** A booking's bill, invoice and act, each as it goes to the printer. */
export function DocumentsPage(): ReactNode {
  const { id = '' } = useParams();
  const reply = useApi('GET /desk/documents', { number_booking: id }, KEPT_LIVE);
  return <Loaded reply={reply}>{(options) => <Documents key={id} number={id} options={options} />}</Loaded>;
}
