import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'vite';
import { buildPreviewArt } from './build-preview-art.mjs';

const ASSETS = 'dist/client/assets';
const COMPRESSIBLE = /\.(js|css|svg|json)$/;

/** Browsers accept Brotli only over HTTPS or from localhost, so a LAN needs gzip. */
async function precompress(path) {
  const bytes = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }));
}

export default async function buildClient() {
  await build({ root: 'client', logLevel: 'warn' });
  await buildPreviewArt();
  const names = (await readdir(ASSETS)).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(names.map((name) => precompress(`${ASSETS}/${name}`)));
}
