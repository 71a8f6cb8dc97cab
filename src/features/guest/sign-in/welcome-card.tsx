import type { ReactNode } from 'react';
import lobby from '@/assets/lobby.svg';
import { fitted } from '@/components/picture';
import { MemberBenefits } from '@/entities/account/member-benefits';
import { useHotel } from '@/lib/hotel';
import styles from './welcome-card.module.css';

interface WelcomeCardProps {
  title: string;
  forStaff?: boolean;
  /** Other ways on, beside the form on a wide screen, where the keyboard leaves them in view. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The frame of every sign-in page: the hotel's picture, the form, and what an account is good for. */
export function WelcomeCard({ title, forStaff = false, aside, children }: WelcomeCardProps): ReactNode {
  const { cover } = useHotel().brand;
  return (
    <div className={styles.frame}>
      <div className={styles.card}>
        <div className={styles.picture}>
          <img {...fitted(cover, lobby)} alt="" draggable={false} />
          {!forStaff && <MemberBenefits />}
        </div>
        <div className={styles.form}>
          <h1>{title}</h1>
          {children}
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
      </div>
    </div>
  );
}
