import type { ReactNode } from 'react';
import { serverAddress } from '@/lib/api';
import { useHotel } from '@/lib/hotel';
import styles from './logo.module.css';

export function Logo(): ReactNode {
  const { name, brand } = useHotel();
  return (
    <span className={styles.logo}>
      {brand.logo && <img src={serverAddress(brand.logo)} alt="" draggable={false} />}
      <span>{name}</span>
    </span>
  );
}
