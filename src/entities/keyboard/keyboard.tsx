import { ArrowBigUp, ArrowRight, ChevronDown, Delete } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useRef, useState } from 'react';
import type { Language } from '@contract/language';
import type { KeyboardLayout } from '@/components/form/input-kinds';
import { type Texts, useLanguage, useT } from '@/i18n/translate';
import styles from './keyboard.module.css';
import { CAPITAL_PAGES, firstPage, type Key, type Page, PAGES } from './layouts';

const REPEAT_AFTER_MS = 500;
const REPEAT_EVERY_MS = 100;

const NAMES: Texts = {
  '{backspace}': { ru: 'Стереть', en: 'Backspace' },
  '{shift}': { ru: 'Заглавная', en: 'Shift' },
  '{space}': { ru: 'Пробел', en: 'Space' },
  '{next}': { ru: 'Ввод', en: 'Enter' },
  '{hide}': { ru: 'Скрыть клавиатуру', en: 'Hide the keyboard' },
};
const KEYBOARD = { ru: 'Экранная клавиатура', en: 'On-screen keyboard' };
const FACES: Record<string, ReactNode> = {
  '{backspace}': <Delete />,
  '{shift}': <ArrowBigUp />,
  '{space}': '',
  '{next}': <ArrowRight />,
  '{hide}': <ChevronDown />,
  '{symbols}': '?123',
  '{letters}': 'Abc',
  '{en}': 'EN',
  '{ru}': 'РУ',
};

export interface KeyboardProps {
  layout: KeyboardLayout;
  /** The letters to begin with, where they are not those of the screen's language. */
  alphabet?: Language;
  /** The next letter is a capital, as at the start of a name. */
  wantsCapital?: boolean;
  onText: (text: string) => void;
  onBackspace: () => void;
  onEnter: () => void;
  onHide: () => void;
  ref?: Ref<HTMLDivElement>;
}

/** The keys alone. They keep no copy of the text, and never take the focus. */
export function Keyboard({
  layout,
  alphabet,
  wantsCapital = false,
  onText,
  onBackspace,
  onEnter,
  onHide,
  ref,
}: KeyboardProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [letters, setLetters] = useState<Page>(firstPage(layout, alphabet ?? language));
  const [showsSymbols, setShowsSymbols] = useState(false);
  const [isShiftFlipped, setShiftFlipped] = useState(false);
  const isCapital = CAPITAL_PAGES.includes(letters) || wantsCapital !== isShiftFlipped;
  const page = showsSymbols ? 'symbols' : letters;

  const repeat = useRef<ReturnType<typeof setTimeout>>(undefined);
  const stopRepeating = (): void => clearTimeout(repeat.current);
  useEffect(() => () => clearTimeout(repeat.current), []);
  function repeatBackspace(delayMs: number): void {
    repeat.current = setTimeout(() => {
      onBackspace();
      repeatBackspace(REPEAT_EVERY_MS);
    }, delayMs);
  }

  const commands: Record<Key, (() => void) | undefined> = {
    '{backspace}': onBackspace,
    '{next}': onEnter,
    '{hide}': onHide,
    '{space}': () => onText(' '),
    '{shift}': () => setShiftFlipped(!isShiftFlipped),
    '{symbols}': () => setShowsSymbols(true),
    '{letters}': () => setShowsSymbols(false),
    '{en}': () => setLetters('en'),
    '{ru}': () => setLetters('ru'),
  };

  function renderKey(key: Key, index: number): ReactNode {
    if (key === '{gap}') return <span key={index} className={styles.gap} />;
    const command = commands[key];
    const text = isCapital && key.length === 1 ? key.toUpperCase() : key;
    const name = NAMES[key];
    function type(): void {
      onText(text);
      setShiftFlipped(false);
    }
    return (
      <button
        key={index}
        type="button"
        tabIndex={-1}
        className={styles.key}
        data-key={key}
        data-command={command && ''}
        data-closes={key === '{hide}' || key === '{next}' || undefined}
        aria-label={name && t(name)}
        aria-pressed={key === '{shift}' ? isCapital : undefined}
        onClick={command ?? type}
        onPointerDown={key === '{backspace}' ? () => repeatBackspace(REPEAT_AFTER_MS) : undefined}
      >
        {FACES[key] ?? text}
      </button>
    );
  }

  return (
    <div
      ref={ref}
      role="group"
      aria-label={t(KEYBOARD)}
      className={styles.keyboard}
      data-repeatable
      data-page={page}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onPointerUp={stopRepeating}
      onPointerCancel={stopRepeating}
      onPointerLeave={stopRepeating}
    >
      {PAGES[page].map((row, index) => (
        <div key={index} className={styles.row}>
          {row.map(renderKey)}
        </div>
      ))}
    </div>
  );
}
