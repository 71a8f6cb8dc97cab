import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './travellers.module.css';

interface NoteProps {
  icon: LucideIcon;
  title: string;
  tone?: 'warn';
  children: ReactNode;
}

export function Note({ icon: Icon, title, tone, children }: NoteProps): ReactNode {
  return (
    <output className={styles.note} data-tone={tone}>
      <Icon />
      <span>
        <strong>{title}</strong> <small>{children}</small>
      </span>
    </output>
  );
}
