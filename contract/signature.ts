import type { Signature } from './traveller-schema';
import { SIGNATURE_BOX } from './travellers';

const MAX_STROKES = 100;
const MAX_POINTS = 2000;

interface Point {
  x: number;
  y: number;
}

const within = (value: number, limit: number): number => Math.min(Math.max(Math.round(value), 0), limit);

/** Makes a signature of what was drawn on a pad of this width, however far or long the finger wandered. */
export function signatureOf(strokes: readonly (readonly Point[])[], padWidth: number): Signature {
  const scale = SIGNATURE_BOX.width / padWidth;
  return strokes
    .filter((points) => points.length > 0)
    .slice(0, MAX_STROKES)
    .map((points) =>
      points
        .filter((_, index) => index % Math.ceil(points.length / MAX_POINTS) === 0)
        .flatMap(({ x, y }) => [within(x * scale, SIGNATURE_BOX.width), within(y * scale, SIGNATURE_BOX.height)]),
    );
}

const pointsOf = (stroke: readonly number[]): Point[] =>
  Array.from({ length: Math.floor(stroke.length / 2) }, (_, index) => ({
    x: stroke[index * 2] ?? 0,
    y: stroke[index * 2 + 1] ?? 0,
  }));

/** SVG path data within `SIGNATURE_BOX`, to be stroked with round caps. It curves through the points' midpoints. */
export function signaturePath(signature: Signature): string {
  return signature
    .flatMap((stroke) =>
      pointsOf(stroke).map(({ x, y }, index, points) => {
        const next = points[index + 1];
        // A dot needs some length to be drawn at all.
        if (index === 0) return next ? `M${x} ${y}` : `M${x} ${y} L${x + 1} ${y}`;
        return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
      }),
    )
    .join(' ');
}
