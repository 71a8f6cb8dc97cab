import { Button } from '@mantine/core';
import { Eraser } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import SignaturePad from 'signature_pad';
import type { Signature } from '@contract/traveller-schema';
import { signatureOf } from '@contract/signature';
import { type Texts, useT } from '@/i18n/translate';
import styles from './travellers.module.css';

const TEXTS = {
  label: { ru: 'Поле для подписи', en: 'Signature box' },
  hint: { ru: 'Распишитесь здесь', en: 'Sign here' },
  clear: { ru: 'Стереть подпись', en: 'Clear' },
} satisfies Texts;

/** Gives the canvas as many dots as the screen has under it, and redraws the strokes at their new size. */
function refit(canvas: HTMLCanvasElement, pad: SignaturePad, scale: number): void {
  const strokes = pad.toData().map((stroke) => ({
    ...stroke,
    points: stroke.points.map((point) => ({ ...point, x: point.x * scale, y: point.y * scale })),
  }));
  const density = Math.max(devicePixelRatio, 1);
  canvas.width = canvas.offsetWidth * density;
  canvas.height = canvas.offsetHeight * density;
  canvas.getContext('2d')?.scale(density, density);
  pad.fromData(strokes);
}

/** Calls `onChange` with the whole signature after each stroke, and with an empty one after Clear. */
export function SignatureBox({ onChange }: { onChange: (signature: Signature) => void }): ReactNode {
  const t = useT();
  const canvasRef = useRef<HTMLCanvasElement>(null);
  const padRef = useRef<SignaturePad>(null);
  const [isEmpty, setEmpty] = useState(true);
  const tell = useEffectEvent(onChange);

  useEffect(() => {
    const canvas = canvasRef.current;
    if (!canvas) return undefined;
    const pad = new SignaturePad(canvas, { minWidth: 1, maxWidth: 2.8, minDistance: 2 });
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (canvas.offsetWidth === 0) return;
      refit(canvas, pad, width ? canvas.offsetWidth / width : 1);
      width = canvas.offsetWidth;
    });
    observer.observe(canvas);
    pad.addEventListener('endStroke', () => {
      const strokes = pad.toData().map(({ points }) => points);
      setEmpty(false);
      tell(signatureOf(strokes, canvas.offsetWidth));
    });
    padRef.current = pad;
    return () => {
      observer.disconnect();
      pad.off();
    };
  }, []);

  function clear(): void {
    padRef.current?.clear();
    setEmpty(true);
    onChange([]);
  }

  return (
    <div className={styles.signing}>
      <div className={styles.pad}>
        <p className={styles.line}>{t(TEXTS.hint)}</p>
        <canvas ref={canvasRef} role="img" aria-label={t(TEXTS.label)} />
      </div>
      <Button variant="default" leftSection={<Eraser />} disabled={isEmpty} onClick={clear}>
        {t(TEXTS.clear)}
      </Button>
    </div>
  );
}
