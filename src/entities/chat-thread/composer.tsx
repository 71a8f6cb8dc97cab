import { ActionIcon, Button, FileButton, Textarea } from '@mantine/core';
import { Paperclip, SendHorizontal, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, useRef, useState, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import {
  CHAT_FILE_LIMIT_BYTES,
  FILE_TOO_LARGE,
  MAX_CHAT_FILES,
  MAX_CHAT_TEXT_LENGTH,
  TOO_MANY_FILES,
} from '@contract/chat';
import { useT, type Texts } from '@/i18n/translate';
import { ApiError } from '@/lib/api-error';
import { NOTICE_DURATION_MS } from '@/lib/notices';
import { isKiosk } from '@/lib/platform';
import { useAction } from '@/lib/use-action';
import type { Draft } from './draft';
import styles from './thread.module.css';
import { useTypingReport } from './typing';

const TEXTS = {
  message: { ru: 'Сообщение', en: 'Message' },
  send: { ru: 'Отправить', en: 'Send' },
  attach: { ru: 'Прикрепить файл', en: 'Attach a file' },
  remove: { ru: 'Убрать файл {name}', en: 'Remove the file {name}' },
  tooLong: {
    ru: 'Слишком длинно: {length, number} знаков из {max, number}. Разделите сообщение на части',
    en: 'Too long: {length, number} characters of {max, number}. Split the message',
  },
} satisfies Texts;

interface ComposerProps {
  draft: Draft;
  post: (form: FormData) => Promise<unknown>;
  onTyping: (isTyping: boolean) => void;
  autoFocus?: boolean;
  /** Buttons beside the paperclip. */
  children?: ReactNode;
}

function useProblem(): [string | undefined, (message: string) => void] {
  const [problem, setProblem] = useState<{ message: string }>();
  useEffect(() => {
    const timer = problem && setTimeout(() => setProblem(undefined), NOTICE_DURATION_MS);
    return () => clearTimeout(timer);
  }, [problem]);
  return [problem?.message, (message) => setProblem({ message })];
}

/** The box in which either side writes. A kiosk gets no file picker, which would show its disk. */
export const Composer = observer(function Composer(props: ComposerProps): ReactNode {
  const { draft, post, onTyping, autoFocus, children } = props;
  const t = useT();
  const reportTyping = useTypingReport(onTyping);
  const resetPicker = useRef<() => void>(null);
  const [problem, showProblem] = useProblem();
  const { length } = draft.text.trim();
  const isTooLong = length > MAX_CHAT_TEXT_LENGTH;
  const sending = useAction(async () => {
    reportTyping(false);
    await draft.send(post).catch((error: unknown) => {
      if (!(error instanceof ApiError)) throw error;
      showProblem(error.message);
    });
  });

  function send(event: FormEvent): void {
    event.preventDefault();
    if (!draft.isBlank && !isTooLong) void sending.run();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
  }

  function attach(chosen: File[]): void {
    resetPicker.current?.();
    if (chosen.some(({ size }) => size >= CHAT_FILE_LIMIT_BYTES)) showProblem(t(FILE_TOO_LARGE));
    else if (draft.files.length + chosen.length > MAX_CHAT_FILES) showProblem(t(TOO_MANY_FILES));
    else draft.edit({ files: [...draft.files, ...chosen] });
  }

  const shownProblem = isTooLong ? t(TEXTS.tooLong, { length, max: MAX_CHAT_TEXT_LENGTH }) : problem;
  return (
    <form className={styles.composer} onSubmit={send}>
      {shownProblem && (
        <p role="alert" className={styles.problem}>
          {shownProblem}
        </p>
      )}
      {draft.files.length > 0 && (
        <div className={styles.chosen}>
          {draft.files.map((file, index) => (
            <Button
              key={index}
              variant="light"
              size="sm"
              rightSection={<X />}
              aria-label={t(TEXTS.remove, { name: file.name })}
              onClick={() => draft.edit({ files: draft.files.toSpliced(index, 1) })}
            >
              <span>{file.name}</span>
            </Button>
          ))}
        </div>
      )}
      <div className={styles.tools}>
        {children}
        {!isKiosk && (
          <FileButton multiple resetRef={resetPicker} onChange={attach}>
            {(picker) => (
              <ActionIcon
                {...picker}
                variant="subtle"
                color="gray"
                aria-label={t(TEXTS.attach)}
                title={t(TEXTS.attach)}
              >
                <Paperclip />
              </ActionIcon>
            )}
          </FileButton>
        )}
      </div>
      <Textarea
        className={styles.box}
        aria-label={t(TEXTS.message)}
        placeholder={t(TEXTS.message)}
        rows={1}
        autoFocus={autoFocus}
        autoComplete="off"
        enterKeyHint="send"
        {...(isKiosk && { inputMode: 'none', spellCheck: false })}
        value={draft.text}
        onKeyDown={sendOnEnter}
        onBlur={() => reportTyping(false)}
        onChange={({ currentTarget: { value } }) => {
          draft.edit({ text: value });
          reportTyping(value !== '');
        }}
        onPaste={({ clipboardData: { files } }) => !isKiosk && files.length > 0 && attach([...files])}
      />
      <ActionIcon
        type="submit"
        radius="xl"
        className={styles.send}
        aria-label={t(TEXTS.send)}
        disabled={draft.isBlank || isTooLong}
        loading={sending.isBusy}
        // The box keeps the focus, and with it the keyboard.
        onMouseDown={(event) => event.preventDefault()}
      >
        <SendHorizontal />
      </ActionIcon>
    </form>
  );
});
