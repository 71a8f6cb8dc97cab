import { Badge, Button, Group } from '@mantine/core';
import { ArrowRight, Inbox, Paperclip } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { SandboxMail } from '@contract/api/mail';
import { SECOND_MS } from '@contract/dates';
import { Page } from '@/components/page';
import { Empty, Loaded } from '@/components/states';
import { useFormat } from '@/i18n/format';
import { type Texts, useT } from '@/i18n/translate';
import { useApi } from '@/lib/use-api';
import { DemoTexts } from './demo-texts';
import styles from './mail.module.css';

const TEXTS = {
  title: { ru: 'Демо-почта', en: 'Demo mail' },
  lead: {
    ru: 'Демо-отель никому не пишет. Письма и SMS, которые он отправил бы, остаются здесь и видны всем.',
    en: 'The demo hotel sends nothing. The emails and text messages that it would have sent stay here, for anyone to see.',
  },
  letters: { ru: 'Письма', en: 'Emails' },
  none: { ru: 'Писем пока нет', en: 'No emails yet' },
  noneHint: {
    ru: 'Забронируйте номер, и здесь появится подтверждение.',
    en: 'Book a room and its confirmation will appear here.',
  },
  follow: { ru: 'Перейти по ссылке из письма', en: 'Follow the link in this email' },
} satisfies Texts;

const REREAD_MS = 3 * SECOND_MS;

function Letter({ letter }: { letter: SandboxMail }): ReactNode {
  const t = useT();
  const link = letter.booking_link && new URL(letter.booking_link);
  return (
    <div className={styles.letter}>
      <Group gap="xs">
        {link && (
          <Button component={Link} to={link.pathname + link.search} rightSection={<ArrowRight />}>
            {t(TEXTS.follow)}
          </Button>
        )}
        {letter.attachments.map(({ filename }) => (
          <Badge key={filename} color="gray" leftSection={<Paperclip />}>
            {filename}
          </Badge>
        ))}
      </Group>
      {/* Its links aim at a new window, which the frame may not open, so the letter stays in view. */}
      <iframe
        key={letter.id}
        title={letter.subject}
        sandbox=""
        srcDoc={letter.html.replace('<head>', '<head><base target="_blank">')}
      />
    </div>
  );
}

function Mailbox({ letters }: { letters: SandboxMail[] }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [chosenId, choose] = useState<number>();
  const shown = letters.find(({ id }) => id === chosenId) ?? letters[0];
  return (
    <div className={styles.mailbox}>
      <nav aria-label={t(TEXTS.letters)}>
        {letters.map((letter) => (
          <button key={letter.id} type="button" aria-current={letter === shown} onClick={() => choose(letter.id)}>
            {letter.subject}
            <small>
              {letter.to} · {format.instant(letter.sent_at)}
            </small>
          </button>
        ))}
      </nav>
      {shown && <Letter letter={shown} />}
    </div>
  );
}

export function OutboxPage(): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const reply = useApi('GET /sandbox/mail', { to: query.get('to') ?? '' }, { refreshInterval: REREAD_MS });
  return (
    <Page title={t(TEXTS.title)} lead={t(TEXTS.lead)}>
      <Loaded reply={reply} empty={<Empty icon={Inbox} title={t(TEXTS.none)} hint={t(TEXTS.noneHint)} />}>
        {(letters) => <Mailbox letters={letters} />}
      </Loaded>
      <DemoTexts refreshInterval={REREAD_MS} />
    </Page>
  );
}
