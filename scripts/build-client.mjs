import { build } from 'vite';

export default async function buildClient() {
  await build({ root: 'client', logLevel: 'warn' });
}
