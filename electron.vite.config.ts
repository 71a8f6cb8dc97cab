import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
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
      formValidators(),
      precompress(),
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
        // Each file costs a round trip through the main process, so the first screen is one, and so are the icons.
        output: {
          codeSplitting: {
            groups: [
              { name: 'first-screen', tags: ['$initial'] },
              { name: 'icons', test: /lucide-react/ },
            ],
          },
        },
      },
    },
  },
});
