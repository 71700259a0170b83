import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { servePreviews } from '../link-previews/serve.ts';
import { PATHS } from '../paths.ts';
import { StatusRefusal } from '../refusals.ts';
import type { Routes } from './context.ts';

/** These are never pages: an old tab that asks for a vanished script must get a 404, not HTML. */
const NOT_A_PAGE = /^\/(api|assets)(\/|$)|\.(ico|txt|xml|js|map|json|png)$/;

/** The built client. Its router knows the pages, so every other path gets the one HTML file. */
export const clientRoutes: Routes = async (app, context) => {
  const { config } = context;
  // The build names each asset by its hash.
  await app.register(fastifyStatic, {
    root: join(PATHS.client, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
    index: false,
    suppressWarning: true,
  });

  // The manifest, the icons and the notice for old browsers keep their names, so browsers ask whether they have changed.
  await app.register(fastifyStatic, {
    root: join(PATHS.client, 'app'),
    prefix: '/app/',
    index: false,
    decorateReply: false,
    suppressWarning: true,
  });

  const addPreview = servePreviews(app, context);
  for (const url of ['/', '/*']) {
    app.get(url, { schema: { hide: true } }, async (request, reply) => {
      const path = request.url.slice(config.basePath.length).replace(/\?.*/, '');
      if (NOT_A_PAGE.test(path)) return reply.callNotFound();
      const page = await readFile(join(PATHS.client, 'index.html'), 'utf8').catch(() => {
        throw new StatusRefusal(503, 'The pages have not been built: run `npm run build`.');
      });
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(await addPreview(page.replace('<base href="/"', `<base href="${config.basePath}/"`), path, request));
    });
  }
};
