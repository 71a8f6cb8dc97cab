import type { ReactNode } from 'react';
import { useHotel } from '@/lib/hotel';
import styles from './logo.module.css';
import { pictureAddress } from './picture';

export function Logo(): ReactNode {
  const { name, brand } = useHotel();
  return (
    <span className={styles.logo}>
      {brand.logo && <img src={pictureAddress(brand.logo, 320)} alt="" draggable={false} />}
      <span>{name}</span>
    </span>
  );
}
