// Adds a link's preview to its page, and serves its picture.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { linkBase } from '../addresses.ts';
import type { ApiContext } from '../api/context.ts';
import { addressKeyOf } from '../api/payer.ts';
import { perMinute } from '../api/shapes.ts';
import { DESCRIBERS, describeArcade } from './describe.ts';
import { type Preview, withPreview } from './preview.ts';

const LINK = /^\/?(\w+)\/([\w-]{1,64})\/?$/;
const ARCADE = 'arcade';
/** From one address. A preview says whether a party's code is in use, so guessing must be no quicker here. */
const LOOK_UPS_A_MINUTE = 120;
const PICTURES_A_MINUTE = 30;
/** A page must load while the database is busy or down, and then goes with the arcade's own preview. */
const PAGE_WAITS_MS = 1000;
/** Short, since a level may be hidden or a player renamed. */
const PICTURE_KEPT_SECONDS = 300;

type AddPreview = (page: string, path: string, request: FastifyRequest) => Promise<string>;

export function servePreviews(app: FastifyInstance, context: ApiContext): AddPreview {
  const { config, store } = context;
  // A chat program that is given an invite link gets past the door, and would show what it finds to the whole channel.
  if (config.passphrase) return async (page) => page;
  const countLookUp = app.createRateLimit({ max: LOOK_UPS_A_MINUTE });

  async function find(path: string, request: FastifyRequest): Promise<Preview | null> {
    const [, kind = '', id = ''] = LINK.exec(path) ?? [];
    const describe = DESCRIBERS.get(kind);
    if (!describe) return null;
    const limit = await countLookUp(request);
    return !limit.isAllowed && limit.isExceeded ? null : describe(context, id).catch(() => null);
  }

  const options = { ...perMinute(PICTURES_A_MINUTE), schema: { hide: true } };
  app.get<{ Params: { '*': string } }>('/previews/*', options, async (request, reply) => {
    const { card } = (await find(request.params['*'].replace(/\.png$/, ''), request)) ?? describeArcade(context);
    const png = await store.workers.run('drawCard', card, addressKeyOf(config, request));
    return reply
      .type('image/png')
      .header('cache-control', `public, max-age=${PICTURE_KEPT_SECONDS}`)
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(Buffer.from(png));
  });

  return async (page, path, request) => {
    const found = await Promise.race([find(path, request), sleep(PAGE_WAITS_MS, null, { ref: false })]);
    const picture = found ? path.replace(/^\/|\/$/g, '') : ARCADE;
    return withPreview(
      page,
      found ?? describeArcade(context),
      `${linkBase(config, request.raw)}previews/${picture}.png`,
    );
  };
}
