import type { ReactNode } from 'react';
import type { Level } from '@contract/loyalty';
import { fitted } from '@/components/picture';
import { useHotel } from '@/lib/hotel';
import styles from './member-card.module.css';

/** Each level has more rings than the one below, so the cards differ by more than colour. */
const RINGS: Record<Level, number> = { silver: 5, gold: 10, platinum: 18 };

interface MemberCardProps {
  level: Level;
  levelName: string;
  /** The hotel's own picture, in place of the drawn one. */
  picture: string | null;
  holder?: string;
  figure: string;
}

export function MemberCard({ level, levelName, picture, holder, figure }: MemberCardProps): ReactNode {
  const { name } = useHotel();
  return (
    <div className={styles.frame}>
      <div className={styles.card} data-level={level} data-picture={picture ? '' : undefined}>
        {picture ? (
          <img {...fitted(picture)} alt="" draggable={false} />
        ) : (
          <svg viewBox="0 0 320 200" preserveAspectRatio="xMaxYMid slice" aria-hidden>
            {Array.from({ length: RINGS[level] }, (_, ring) => (
              <circle key={ring} cx={282 - ring * 2} cy={74 + ring} r={16 + ring * 11} opacity={0.75 - ring * 0.035} />
            ))}
            <circle cx="282" cy="74" r="8" className={styles.jewel} />
          </svg>
        )}
        <p className={styles.hotel}>{name}</p>
        <p className={styles.figure}>{figure}</p>
        <p className={styles.foot}>
          <span>{holder}</span>
          <span>{levelName}</span>
        </p>
      </div>
    </div>
  );
}
