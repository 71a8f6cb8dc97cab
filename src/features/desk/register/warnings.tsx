import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './register.module.css';

/** `grave` comes first, and in red. */
export function Warnings({
  grave = [],
  others = [],
}: {
  grave?: readonly string[];
  others?: readonly string[];
}): ReactNode {
  if (grave.length + others.length === 0) return null;
  return (
    <ul className={styles.warnings}>
      {[...grave, ...others].map((text, index) => (
        <li key={text} data-grave={index < grave.length || undefined}>
          <TriangleAlert />
          {text}
        </li>
      ))}
    </ul>
  );
}
