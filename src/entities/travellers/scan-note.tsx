import { CircleCheck, ScanLine, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useForm } from 'react-final-form';
import type { Traveller } from '@contract/traveller-schema';
import type { Text } from '@contract/language';
import { looksLikeMrz, mayHaveCutName, readMrz } from '@contract/mrz';
import { FIELD_NAMES } from '@contract/traveller-words';
import type { TravellerField } from '@contract/travellers';
import { type Texts, useT } from '@/i18n/translate';
import { useHotel } from '@/lib/hotel';
import { isKiosk } from '@/lib/platform/index';
import { useScanner } from '@/lib/use-scanner';
import { Note } from './note';
import { withScan } from './with-scan';

const TEXTS = {
  offer: {
    ru: 'Есть сканер у экрана? Приложите паспорт',
    en: 'If there is a scanner by the screen, scan your passport',
  },
  offerHint: {
    ru: 'Разворотом с фотографией: большая часть полей заполнится сама.',
    en: 'Hold the photo page up to it, and most fields will be filled in for you.',
  },
  read: { ru: 'Документ прочитан', en: 'The document has been read' },
  left: { ru: 'Осталось указать: {fields}.', en: 'Still to fill in: {fields}.' },
  whole: { ru: 'Всё заполнено, можно продолжать.', en: 'Everything is filled in, so you can continue.' },
  cut: {
    ru: 'Длинное имя могло прочитаться не целиком: сверьте его с документом.',
    en: 'A long name may have been cut short: check it against the document.',
  },
  misread: { ru: 'Не получилось отсканировать', en: 'The scan did not work' },
  notDocument: {
    ru: 'Это не похоже на паспорт. Приложите страницу с фотографией или введите данные вручную.',
    en: 'This does not look like a passport. Scan the photo page, or type the details in.',
  },
} satisfies Texts;

interface ScanNoteProps {
  missing: readonly TravellerField[];
  onMisread?: () => void;
}

const inMidSentence = (label: string): string => label.charAt(0).toLowerCase() + label.slice(1);

/** Fills the form from a scanner, and says how that went. */
export function ScanNote({ missing, onMisread }: ScanNoteProps): ReactNode {
  const [t, { today }] = [useT(), useHotel()];
  const form = useForm<{ person?: Partial<Traveller> }>();
  const [outcome, setOutcome] = useState<{ problem?: Text; isCut?: boolean } | null>(null);
  const place = useRef<HTMLDivElement>(null);

  useScanner((scanned) => {
    if (!looksLikeMrz(scanned)) return setOutcome({ problem: TEXTS.notDocument });
    const { value, problem } = readMrz(scanned, today);
    setOutcome({ problem, isCut: mayHaveCutName(scanned) });
    if (problem) return onMisread?.();
    // A kiosk masks every field but the focused one, so the focus is dropped before scanned details appear.
    if (isKiosk && document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    form.change('person', withScan(form.getState().values.person ?? {}, value));
  });

  useEffect(() => {
    if (outcome) place.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);

  if (!outcome && !isKiosk) return null;
  const fields = missing.map((field) => inMidSentence(t(FIELD_NAMES[field]))).join(', ');
  const rest = [outcome?.isCut && t(TEXTS.cut), fields ? t(TEXTS.left, { fields }) : t(TEXTS.whole)];
  return (
    <div ref={place}>
      {!outcome ? (
        <Note icon={ScanLine} title={t(TEXTS.offer)}>
          {t(TEXTS.offerHint)}
        </Note>
      ) : outcome.problem ? (
        <Note icon={TriangleAlert} tone="warn" title={t(TEXTS.misread)}>
          {t(outcome.problem)}
        </Note>
      ) : (
        <Note icon={CircleCheck} title={t(TEXTS.read)}>
          {rest.filter(Boolean).join(' ')}
        </Note>
      )}
    </div>
  );
}
