import { QRCodeSVG } from 'qrcode.react';
import type { ReactNode } from 'react';

/** Dark on white in every theme, since that is what cameras read. */
export function QrCode({ value, label, size = '14rem' }: { value: string; label: string; size?: string }): ReactNode {
  const style = {
    display: 'block',
    width: size,
    height: 'auto',
    maxWidth: '100%',
    borderRadius: 'var(--radius-control)',
  };
  return <QRCodeSVG value={value} level="M" marginSize={3} aria-label={label} data-value={value} style={style} />;
}
