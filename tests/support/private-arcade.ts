import type { Player } from '#shared/protocol/api.ts';
import type { InviteLinks } from '#shared/protocol/invites.ts';
import { Visitor } from './arcade.ts';

export const PASSPHRASE = 'crème brûlée $5';

/** A visitor to a private arcade, who keeps its pass as well as a session. */
export class Caller extends Visitor {
  player!: Player;
  readonly site: { url: string };
  /** Sent with every request, as a proxy in front of the arcade would add them. */
  headers: Record<string, string> = {};
  private readonly jar = new Map<string, string>();

  constructor(site: { url: string }) {
    super(site);
    this.site = site;
  }

  /** Comes in by an invite link or, with none, by the passphrase, and takes a name. */
  static async enter(site: { url: string }, name: string, link?: string): Promise<Caller> {
    const caller = new Caller(site);
    await (link ? caller.follow(link) : caller.knock(PASSPHRASE));
    caller.player = await caller.call('POST', 'api/guests', { name });
    return caller;
  }

  /** A body of `URLSearchParams` goes as a form, and any other as JSON. Redirects are not followed. */
  override async fetch(method: string, path: string, body?: unknown, headers = {}): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof URLSearchParams);
    const response = await fetch(new URL(path, this.site.url), {
      method,
      redirect: 'manual',
      headers: {
        cookie: this.cookie,
        ...(isJson && { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : (body as URLSearchParams | undefined),
    });
    for (const line of response.headers.getSetCookie()) {
      this.jar.set(line.replace(/=.*/, ''), line.replace(/;.*/, ''));
      this.cookie = [...this.jar.values()].join('; ');
    }
    return response;
  }

  knock(passphrase: string, more: Record<string, string> = {}): Promise<Response> {
    return this.fetch('POST', 'door', new URLSearchParams({ passphrase, ...more }));
  }

  /** Opens a link on this visitor's own site, whatever host the link names. */
  follow(link: string): Promise<Response> {
    const { pathname, search } = new URL(link);
    return this.fetch('GET', pathname + search);
  }

  async isIn(): Promise<boolean> {
    return (await this.fetch('GET', 'api/arcade')).ok;
  }

  async ownLink(): Promise<{ id: string; link: string }> {
    return (await this.get<InviteLinks>('api/invites')).current as { id: string; link: string };
  }
}

export async function letsIn(site: { url: string }, link: string): Promise<boolean> {
  const newcomer = new Caller(site);
  await newcomer.follow(link);
  return newcomer.isIn();
}
