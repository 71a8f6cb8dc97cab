import { CircleAlert, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding, ImportPreview } from '@contract/api/imports';
import { Panel } from '@/components/page';
import { type Texts, useT } from '@/i18n/translate';
import styles from './import.module.css';

const TEXTS = {
  problems: { ru: 'Что нужно исправить', en: 'What needs correcting' },
  advice: {
    ru: 'Проверьте, верно ли поняты столбцы. Если ошибка в самом файле, исправьте её и загрузите файл снова под тем же именем: ваши ответы сохранятся.',
    en: 'Check how the columns were understood. If the mistake is in the file, correct it and drop the file again under the same name: your answers are kept.',
  },
  more: { ru: 'И ещё {n}', en: 'And {n} more' },
  notes: { ru: 'Обратите внимание', en: 'Worth knowing' },
} satisfies Texts;

function Findings({ findings, isBad }: { findings: Finding[]; isBad?: boolean }): ReactNode {
  return (
    <ul className={styles.findings} data-bad={isBad}>
      {findings.map(({ rows, text }) => (
        <li key={text}>
          {isBad ? <CircleAlert /> : <Info />}
          <p>
            <strong>{rows}:</strong> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Problems({ preview: { problems, more_problems } }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  if (problems.length === 0) return null;
  return (
    <div role="alert" data-open>
      <Panel title={t(TEXTS.problems)} className={styles.problems}>
        <p className={styles.hint}>{t(TEXTS.advice)}</p>
        <Findings findings={problems} isBad />
        {more_problems > 0 && <p className={styles.hint}>{t(TEXTS.more, { n: more_problems })}</p>}
      </Panel>
    </div>
  );
}

export function Notes({ notes }: { notes: Finding[] }): ReactNode {
  const t = useT();
  if (notes.length === 0) return null;
  return (
    <Panel title={t(TEXTS.notes)}>
      <Findings findings={notes} />
    </Panel>
  );
}
