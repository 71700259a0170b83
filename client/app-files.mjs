import { readFile } from 'node:fs/promises';
import { encode } from 'fast-png';

/** The palette's ink, which is also the logo's background. */
const INK = '#14111f';
const LOGO_PIXELS = 16;
/** Android may crop an icon to a circle of 80% of its width, and the logo's corners must lie within that. */
const LOGO_SHARE = 0.625;
const ICON_SIZES = { ios: 180, manifest: [192, 512] };

const read = (path) => readFile(new URL(path, import.meta.url), 'utf8');
const iconName = (size) => `icon-${size}.png`;

/** The logo is pixel art: each path is some rectangles of one colour, written as `M x y h width v height`. */
function rectanglesOf(logo) {
  return [...logo.matchAll(/fill="(#\w+)" d="([^"]+)"/g)].flatMap(([, colour, path]) =>
    [...path.matchAll(/M(\d+) (\d+)h(\d+)v(\d+)/g)].map(([, ...numbers]) => [colour, ...numbers.map(Number)]),
  );
}

function drawIcon(logo, size) {
  const scale = Math.floor((size * LOGO_SHARE) / LOGO_PIXELS);
  const margin = (size - scale * LOGO_PIXELS) / 2;
  const data = Buffer.alloc(size * size * 3, INK.slice(1), 'hex');
  for (const [colour, x, y, width, height] of rectanglesOf(logo)) {
    for (let row = y * scale; row < (y + height) * scale; row++) {
      const start = ((margin + row) * size + margin + x * scale) * 3;
      data.fill(colour.slice(1), start, start + width * scale * 3, 'hex');
    }
  }
  return encode({ width: size, height: size, channels: 3, data });
}

/** Its addresses are relative to itself, so that it holds under any base path. */
const MANIFEST = {
  name: 'Tricade',
  short_name: 'Tricade',
  description: 'Three games to play with friends, on one link.',
  start_url: '../',
  scope: '../',
  // An iPhone does not know `fullscreen`, and takes `standalone` to mean no browser bars.
  display: 'standalone',
  display_override: ['fullscreen'],
  background_color: INK,
  theme_color: INK,
  icons: ICON_SIZES.manifest.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: iconName(size),
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

/** Writes `app/`: the files that keep their names from build to build, and that a private arcade gives to anyone. */
export function appFiles() {
  return {
    name: 'app-files',
    apply: 'build',
    async generateBundle() {
      const emit = (name, source) => this.emitFile({ type: 'asset', fileName: `app/${name}`, source });
      const logo = await read('./src/ui/logo.svg');
      for (const size of [ICON_SIZES.ios, ...ICON_SIZES.manifest]) emit(iconName(size), drawIcon(logo, size));
      emit('manifest.webmanifest', JSON.stringify(MANIFEST));
      emit('old-browser.js', await read('./old-browser.js'));
    },
    transformIndexHtml: () =>
      [
        // Without `use-credentials`, a manifest is fetched with no cookie, which a proxy's own sign-in would refuse.
        { tag: 'link', attrs: { rel: 'manifest', href: './app/manifest.webmanifest', crossorigin: 'use-credentials' } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: `./app/${iconName(ICON_SIZES.ios)}` } },
        { tag: 'meta', attrs: { name: 'theme-color', content: INK } },
        { tag: 'script', attrs: { src: './app/old-browser.js', async: true } },
      ].map((tag) => ({ ...tag, injectTo: tag.tag === 'script' ? 'body' : 'head' })),
  };
}
