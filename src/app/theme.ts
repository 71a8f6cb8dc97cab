import {
  createTheme,
  defaultVariantColorsResolver,
  toRgba,
  type MantineColorsTuple,
  type MantineThemeOverride,
  type VariantColorsResolver,
} from '@mantine/core';
import { readableBrand } from '@/lib/brand';

/** How much white each of Mantine's ten shades holds; the negative ones hold black. Shade 7 is the brand itself. */
const SHADE_MIXES = [0.92, 0.8, 0.64, 0.5, 0.36, 0.24, 0.12, 0, -0.18, -0.36] as const;

function shadesOf(color: string): MantineColorsTuple {
  const { r, g, b } = toRgba(readableBrand(color));
  const shade = (mix: number): string =>
    `rgb(${[r, g, b].map((part) => Math.round(mix < 0 ? part * (1 + mix) : part + (255 - part) * mix)).join(', ')})`;
  return SHADE_MIXES.map(shade) as unknown as MantineColorsTuple;
}

const TONES: Record<string, string | undefined> = {
  brand: 'var(--brand)',
  red: 'var(--bad)',
  green: 'var(--good)',
  yellow: 'var(--warn)',
  orange: 'var(--warn)',
  gray: 'var(--ink)',
};

/** Colours come from styles/tokens.css, so each theme decides them in one place. */
const resolveVariant: VariantColorsResolver = (input) => {
  const tone = TONES[input.color ?? 'brand'];
  if (!tone) return defaultVariantColorsResolver(input);
  const soft = `color-mix(in srgb, ${tone} 10%, var(--surface))`;
  const border = '1px solid transparent';
  switch (input.variant) {
    case 'filled':
      return { background: tone, hover: tone, color: 'var(--on-brand)', border };
    case 'light':
      return { background: soft, hover: soft, color: tone, border };
    case 'outline':
      return { background: 'transparent', hover: soft, color: tone, border: `1px solid ${tone}` };
    case 'subtle':
      return { background: 'transparent', hover: soft, color: tone, border };
    default:
      return defaultVariantColorsResolver(input);
  }
};

const MEDIUM = { defaultProps: { size: 'md' } };

export function themeFor(brandColor: string, closeLabel: string): MantineThemeOverride {
  const fontFamily = 'Onest, system-ui, sans-serif';
  return createTheme({
    fontFamily,
    headings: { fontFamily, fontWeight: '600', sizes: { h2: { fontSize: '1.35rem' }, h3: { fontSize: '1.1rem' } } },
    colors: { brand: shadesOf(brandColor) },
    primaryColor: 'brand',
    primaryShade: { light: 7, dark: 2 },
    variantColorResolver: resolveVariant,
    defaultRadius: 'var(--radius-control)',
    respectReducedMotion: true,
    cursorType: 'pointer',
    components: {
      Button: MEDIUM,
      Input: MEDIUM,
      InputWrapper: MEDIUM,
      TextInput: MEDIUM,
      Textarea: MEDIUM,
      NativeSelect: MEDIUM,
      Select: MEDIUM,
      Radio: MEDIUM,
      Switch: MEDIUM,
      Checkbox: { defaultProps: { size: 'md', radius: 'sm' } },
      Badge: { defaultProps: { size: 'lg', variant: 'light', tt: 'none', fw: 500, radius: 'xl' } },
      Modal: {
        defaultProps: {
          centered: true,
          padding: 'clamp(1rem, 3vw, 1.75rem)',
          size: '34rem',
          xOffset: '3vw',
          closeButtonProps: { 'aria-label': closeLabel, size: 'lg' },
          overlayProps: { color: '#0b1210', backgroundOpacity: 0.6 },
          transitionProps: { duration: 120 },
        },
      },
    },
  });
}
