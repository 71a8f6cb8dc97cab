import { Button, Loader } from '@mantine/core';
import { CloudOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMON } from '@/i18n/common';
import { useT } from '@/i18n/translate';
import { useShownInPlace } from '@/lib/read-failures';
import { useAction } from '@/lib/use-action';
import type { Reply } from '@/lib/use-api';
import styles from './states.module.css';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  hint?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, hint, children }: EmptyProps): ReactNode {
  return (
    <div className={styles.state}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <p className={styles.title}>{title}</p>
      {hint && <p className={styles.hint}>{hint}</p>}
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  const t = useT();
  return (
    <output className={`${styles.state} ${styles.loading}`} aria-label={t(COMMON.loading)} aria-busy>
      <Loader type="dots" size="lg" />
    </output>
  );
}

function NotLoaded({ message, onRetry }: { message: string; onRetry: () => Promise<unknown> }): ReactNode {
  const [t, retry] = [useT(), useAction(onRetry)];
  useShownInPlace(message);
  return (
    <Empty icon={CloudOff} title={t(COMMON.notLoaded)} hint={<span role="alert">{message}</span>}>
      <Button variant="default" loading={retry.isBusy} onClick={() => retry.run()}>
        {t(COMMON.retry)}
      </Button>
    </Empty>
  );
}

interface LoadedProps<Data> {
  reply: Reply<Data>;
  /** Shown in place of an empty list. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** The loading, error and empty states of one `useApi` reply. */
export function Loaded<Data>({ reply: { data, error, mutate }, empty, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return empty && Array.isArray(data) && data.length === 0 ? empty : children(data);
  return error ? <NotLoaded message={error.message} onRetry={() => mutate()} /> : <Loading />;
}
