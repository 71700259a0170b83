import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { asciiFonts } from './ascii-fonts.mjs';

export default defineConfig({
  // Relative, because the server may sit under any path: it writes that into the page's <base> when it serves it.
  base: './',
  plugins: [react(), asciiFonts()],
  worker: { format: 'es' },
  cacheDir: '../node_modules/.vite',
  build: { outDir: '../dist/client', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
