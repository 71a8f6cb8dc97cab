import { MessageCircle } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode, type Ref } from 'react';
import { SECOND_MS } from '@contract/dates';
import { useT, type Texts } from '@/i18n/translate';
import styles from './launcher.module.css';
import { chatStore } from './store';
import { useDodge } from './use-dodge';

const TEXTS = {
  open: {
    ru: 'Чат с отелем{n, plural, =0 {} one {, # новое сообщение} few {, # новых сообщения} other {, # новых сообщений}}',
    en: 'Chat with the hotel{n, plural, =0 {} one {, # new message} other {, # new messages}}',
  },
} satisfies Texts;

const GREETING_MS = 8 * SECOND_MS;
const SIGNS_OF_WORK = ['click', 'wheel', 'touchmove', 'keydown'];

/** The bubble leaves as soon as the guest does anything, so that it is never in the way for long. */
function useGreeting(): boolean {
  const { hasGreeted } = chatStore;
  useEffect(() => {
    if (hasGreeted) return undefined;
    const finish = (): void => chatStore.set({ hasGreeted: true });
    const timer = setTimeout(finish, GREETING_MS);
    for (const type of SIGNS_OF_WORK) document.addEventListener(type, finish);
    return () => {
      clearTimeout(timer);
      for (const type of SIGNS_OF_WORK) document.removeEventListener(type, finish);
    };
  }, [hasGreeted]);
  return !hasGreeted;
}

interface LauncherProps {
  greeting: string;
  unread: number;
  buttonRef: Ref<HTMLButtonElement>;
}

export const Launcher = observer(function Launcher({ greeting, unread, buttonRef }: LauncherProps): ReactNode {
  const t = useT();
  const dodge = useDodge();
  const isGreeting = useGreeting() && chatStore.id === null && greeting !== '';
  const open = (): void => chatStore.set({ isOpen: true });
  return (
    <div ref={dodge} className={styles.anchor} hidden={chatStore.isOpen}>
      <div className={styles.launcher}>
        {isGreeting && (
          <p className={styles.greeting} onClick={open}>
            {greeting}
          </p>
        )}
        <button
          ref={buttonRef}
          type="button"
          aria-label={t(TEXTS.open, { n: unread })}
          aria-haspopup="dialog"
          onClick={open}
        >
          <MessageCircle />
          {unread > 0 && <span className={styles.count}>{unread}</span>}
        </button>
      </div>
    </div>
  );
});
