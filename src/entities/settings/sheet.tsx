import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SETTINGS_PATH } from './places';
import { type Texts, useT } from '@/i18n/translate';
import styles from './sheet.module.css';

const TEXTS = {
  settings: { ru: 'Настройки', en: 'Settings' },
  label: { ru: 'Путь в настройках', en: 'Where you are in the settings' },
} satisfies Texts;

export interface Crumb {
  to: string;
  title: string;
}

interface SheetProps {
  /** The pages between the settings' first page and this one. */
  crumbs?: readonly Crumb[];
  narrow?: boolean;
  children: ReactNode;
}

/** A page of the settings, under the way back. */
export function Sheet({ crumbs = [], narrow, children }: SheetProps): ReactNode {
  const t = useT();
  return (
    <div className={styles.sheet} data-narrow={narrow || undefined}>
      <nav className={styles.crumbs} aria-label={t(TEXTS.label)}>
        {[{ to: SETTINGS_PATH, title: t(TEXTS.settings) }, ...crumbs].map(({ to, title }, index) => (
          <Link key={to} to={to}>
            {index === 0 ? <ChevronLeft /> : <ChevronRight />}
            {title}
          </Link>
        ))}
      </nav>
      {children}
    </div>
  );
}
