import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { fonts } from './build/fonts';
import { trimMantineStyles } from './build/mantine-styles';
import { aliases, formValidators, precompress } from './build/vite-plugins';

/** A sandboxed preload must be CommonJS; the main process is too, so that it also runs on Electron 25. */
function nodeBundle(entry: string, outDir: string): object {
  return {
    resolve: { alias: aliases },
    build: {
      outDir,
      target: 'node18',
      minify: true,
      externalizeDeps: false,
      lib: { entry, formats: ['cjs'] },
      rollupOptions: { output: { entryFileNames: 'index.cjs', chunkFileNames: '[name].cjs' } },
    },
  };
}

export default defineConfig({
  main: nodeBundle('electron/main.ts', 'out/main'),
  preload: nodeBundle('electron/preload.ts', 'out/preload'),
  renderer: {
    root: 'src',
    resolve: { alias: aliases },
    plugins: [
      react(),
      fonts(),
      formValidators(),
      trimMantineStyles('src'),
      precompress(/^(head-start|first-screen|common|booking)-/),
      // electron-vite forces a relative base, which breaks a reload on a nested route.
      { name: 'absolute-base', enforce: 'post', config: () => ({ base: '/' }) },
    ],
    server: {
      hmr: { protocol: 'ws', host: 'localhost' },
      proxy: { '^/(api|media|sandbox)/': { target: 'http://127.0.0.1:4170', ws: true } },
    },
    build: {
      outDir: 'out/renderer',
      target: 'chrome114',
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 600,
      rollupOptions: {
        input: resolve('src/index.html'),
        // Each file costs a round trip, so what is used together is one file. A group takes whatever its modules
        // import, unless an earlier group has it.
        output: {
          codeSplitting: {
            groups: [
              { name: 'head-start', test: /head-start\.ts$/ },
              { name: 'first-screen', tags: ['$initial'] },
              // The attract screen and the keyboard need these too, and must not wait for the whole booking.
              {
                name: 'common',
                test: /lucide-react|(use-action|use-height-variable|form[/\\]text-fields|contract[/\\]names)\.ts$/,
                minShareCount: 2,
              },
              { name: 'booking', test: /[/\\](booking-flow|public-shell|chat-widget)\.tsx$/ },
              { name: 'booking-details', test: /[/\\]later-steps\.ts$/ },
            ],
          },
        },
      },
    },
  },
});
