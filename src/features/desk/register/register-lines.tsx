import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Input } from '@contract/api';
import type { RegisterLine, ReportKind } from '@contract/api/register';
import { countryName } from '@contract/countries';
import { useFormat } from '@/i18n/format';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import { commit } from '@/lib/commit';
import { registrationPath } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { refresh } from '@/lib/use-api';
import styles from './register.module.css';

const TEXTS = {
  arrival: { ru: 'Прибытие', en: 'Arrival' },
  departure: { ru: 'Убытие', en: 'Departure' },
  ahead: { ru: 'После выезда, до {when}', en: 'After check-out, by {when}' },
  due: { ru: 'Подать до {when}', en: 'Report by {when}' },
  overdue: { ru: 'Просрочено с {when}', en: 'Overdue since {when}' },
  reported: { ru: 'Подано {when}', en: 'Reported {when}' },
  mark: { ru: 'Отметить', en: 'Mark' },
  undo: { ru: 'Отменить', en: 'Undo' },
  room: { ru: 'номер {door}', en: 'room {door}' },
  unconfirmed: { ru: 'документ не проверен', en: 'document not confirmed' },
} satisfies Texts;

export type Mark = Input<'POST /desk/register/mark'>['marks'][number];

export async function sendMarks(marks: Mark[], is_reported: boolean): Promise<void> {
  await commit('POST /desk/register/mark', { marks, is_reported }, { about: 'entry' }).finally(() =>
    refresh('GET /desk/register'),
  );
}

interface LinesProps {
  onMarked: (marks: Mark[]) => void;
}

function DeadlineCell({ line, kind, onMarked }: LinesProps & { line: RegisterLine; kind: ReportKind }): ReactNode {
  const [t, format] = [useT(), useFormat()];
  const { state, by, reported_at } = line[kind];
  const isReported = state === 'reported';
  const toggle = useAction(async () => {
    const marks = [{ id: line.id, kind }];
    await sendMarks(marks, !isReported);
    onMarked(isReported ? [] : marks);
  });
  const action = t(isReported ? TEXTS.undo : TEXTS.mark);
  return (
    <div className={styles.deadline} data-state={state}>
      <div>
        <small>{t(TEXTS[kind])}</small>
        <p>{t(TEXTS[state], { when: format.instant(reported_at ?? by) })}</p>
      </div>
      {state !== 'ahead' && (
        <Button
          variant={isReported ? 'subtle' : 'default'}
          size="sm"
          aria-label={`${action}: ${t(TEXTS[kind])}, ${line.name}`}
          loading={toggle.isBusy}
          onClick={() => toggle.run()}
        >
          {action}
        </Button>
      )}
    </div>
  );
}

export function RegisterLines({ lines, onMarked }: LinesProps & { lines: readonly RegisterLine[] }): ReactNode {
  const [t, format, language] = [useT(), useFormat(), useLanguage()];
  return (
    <ul className={styles.lines}>
      {lines.map((line) => (
        <li key={line.id}>
          <Link className={styles.guest} to={registrationPath(line.number_booking)}>
            <strong>{line.name}</strong>
            <small>
              {[
                countryName(line.citizenship, language),
                line.door && t(TEXTS.room, { door: line.door }),
                format.dayRange(line.start, line.finish),
                !line.is_confirmed && t(TEXTS.unconfirmed),
              ]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </Link>
          <DeadlineCell line={line} kind="arrival" onMarked={onMarked} />
          <DeadlineCell line={line} kind="departure" onMarked={onMarked} />
        </li>
      ))}
    </ul>
  );
}
