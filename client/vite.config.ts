import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { appFiles } from './app-files.mjs';
import { asciiFonts } from './ascii-fonts.mjs';

/** Small parts that many pages share. Left alone, they make thirty files, and a browser fetches six at a time. */
const COMMON_PARTS = [
  /client.src.(audio|input|ui)./,
  /shared.src.engine.(angles|fixed|hash|input|input-codec|match|per-level|plain|random|refusal|time)\.ts/,
  /(last-party|load-game|load-kit|offers|party-link|practice-request|remember|rules-ids)\.ts/,
  /pixelarticons|idb-keyval/,
];

/** Three.js and what every game's scene builds on it. The lobby shows without it, and then fetches it with the game. */
const RENDERER = /client.src.render.|node_modules.three./;

/** Its editor and guide use parts of the rules and art, which would cut them into a dozen files that compress less well. */
const WORMINATOR_ART = /client.src.games.worminator.(art|scenery|sprites)./;

/** Chromium then compiles a file's functions as it loads, off the main thread, and not in the frame that first calls each. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad';
const GAME_CODE = /src.games.\w+.(rules\.ts|scene.|sprites.)/;

export default defineConfig({
  // Relative, because the server may sit under any path: it writes that into the page's <base> when it serves it.
  base: './',
  plugins: [react(), asciiFonts(), appFiles()],
  worker: { format: 'es' },
  cacheDir: '../node_modules/.vite',
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        postBanner: ({ moduleIds }) => (moduleIds.some((id) => GAME_CODE.test(id)) ? COMPILE_AHEAD : ''),
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 1 },
            { name: 'common', test: (id) => COMMON_PARTS.some((part) => part.test(id)), minShareCount: 2 },
            { name: 'renderer', test: RENDERER },
            { name: 'worminator-rules', test: /shared.src.games.worminator.rules\.ts/ },
            { name: 'worminator-art', test: WORMINATOR_ART },
          ],
        },
      },
    },
  },
});
