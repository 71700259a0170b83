import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { createRandom, randomBelow } from '#shared/engine/random.ts';

export interface LineQuality {
  roundTripMs: number;
  /** Each way, a piece takes up to this much more or less, in all. */
  jitterMs: number;
  /** Both ways stop for `forMs`, every `everyMs`. */
  stall?: { everyMs: number; forMs: number };
}

export const BAD_WIFI: LineQuality = { roundTripMs: 150, jitterMs: 30, stall: { everyMs: 7000, forMs: 500 } };

/** A TCP proxy on loopback that behaves like a poor line. As in TCP, nothing is lost or overtaken. */
export class DelayingProxy {
  private readonly server;
  private readonly sockets = new Set<Socket>();
  private readonly random = createRandom('jitter');
  private readonly quality: LineQuality;
  private readonly openedAt = performance.now();
  private silentUntil = 0;

  private constructor(targetPort: number, quality: LineQuality) {
    this.quality = quality;
    this.server = createServer({ noDelay: true }, (client) => {
      const target = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
      this.carry(client, target);
      this.carry(target, client);
    });
  }

  static async start(targetPort: number, quality: LineQuality): Promise<DelayingProxy> {
    const proxy = new DelayingProxy(targetPort, quality);
    await once(proxy.server.listen(0, '127.0.0.1'), 'listening');
    return proxy;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** Nothing passes, and nothing closes. 0 ends the silence. */
  fallSilent(forMs: number): void {
    this.silentUntil = performance.now() + forMs;
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private isStopped(now: number): boolean {
    const { stall } = this.quality;
    const isStalled = stall && (now - this.openedAt) % stall.everyMs > stall.everyMs - stall.forMs;
    return isStalled || now < this.silentUntil;
  }

  private carry(from: Socket, to: Socket): void {
    const { roundTripMs, jitterMs } = this.quality;
    const line: { dueAt: number; bytes: Buffer | null }[] = [];
    const deliver = () => {
      const now = performance.now();
      for (let next = line[0]; next && next.dueAt <= now && !this.isStopped(now); next = line[0]) {
        line.shift();
        if (next.bytes) to.write(next.bytes);
        else to.end();
      }
      if (line[0] && !to.destroyed) setTimeout(deliver, Math.max(line[0].dueAt - now, 1));
    };
    const enqueue = (bytes: Buffer | null) => {
      const delayMs = roundTripMs / 2 + randomBelow(this.random, jitterMs + 1) - jitterMs / 2;
      if (line.push({ dueAt: performance.now() + delayMs, bytes }) === 1) deliver();
    };
    this.sockets.add(from);
    from.on('data', enqueue).on('error', () => {});
    from.on('close', () => {
      this.sockets.delete(from);
      enqueue(null);
    });
  }
}
