import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { notices } from '@/lib/notices';
import styles from './notice-list.module.css';

const ICONS = { success: <CircleCheck />, warning: <TriangleAlert />, error: <CircleAlert /> };

export const NoticeList = observer(function NoticeList(): ReactNode {
  return (
    <div className={styles.list} aria-live="polite" data-no-print>
      {notices.shown.map(({ id, tone, message }) => (
        <p key={id} className={styles.notice} data-tone={tone} role={tone === 'success' ? 'status' : 'alert'}>
          {ICONS[tone]}
          {message}
        </p>
      ))}
    </div>
  );
});
