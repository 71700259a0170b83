// The peer: Colyseus rooms written as its documentation teaches. All state is in Schema, with a 60 Hz step and the
// default 20 Hz patches. They only move things: there are no collisions, enemies' minds, scores or database.
import { type Client, Room, Server } from '@colyseus/core';
import { type SchemaType, schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';

const SIZE = 640;
const SHOOTER = { entities: 200, playerSpeed: 200 } as const;
const MAZE = { monsters: 8, monsterSpeed: 100, side: 20, cell: 32, playerSpeed: 128 } as const;

/** The tutorials give every field the type `number`. A careful author picks small whole numbers. */
const isCareful = process.argv[2] === 'careful';
const real = () => (isCareful ? t.int16() : t.number());
const small = () => (isCareful ? t.uint8() : t.number());
const store = isCareful ? Math.round : (value: number) => value;
const Entity = schema({ x: real(), y: real(), vx: real(), vy: real(), hp: small(), kind: small() }, 'Entity');
const Player = schema({ x: real(), y: real(), yaw: real(), hp: small(), score: t.number() }, 'Player');
const Pellet = schema({ x: real(), y: real() }, 'Pellet');
const State = schema({ players: t.map(Player), entities: t.map(Entity), pellets: t.map(Pellet) }, 'State');
type Player = SchemaType<typeof Player>;
type Input = Record<'left' | 'right' | 'up' | 'down' | 'yaw', number>;

const counts = { ticks: 0, inputs: 0 };
let seed = 1;
function between(least: number, most: number): number {
  seed = (seed * 48271) % 2147483647;
  return store(least + (seed / 2147483647) * (most - least));
}
const onScreen = (value: number) => store(Math.min(SIZE, Math.max(0, value)));

abstract class BaselineRoom extends Room {
  override maxClients = 4;
  override state = new State();
  private readonly inputs = new Map<string, Input>();

  override onCreate(): void {
    this.populate();
    this.onMessage('input', (client, input: Input) => {
      counts.inputs++;
      this.inputs.set(client.sessionId, input);
    });
    this.setFixedTimestep(({ dt }) => {
      counts.ticks++;
      this.state.players.forEach((player, id) => {
        const input = this.inputs.get(id);
        if (input) this.movePlayer(player, input, dt);
      });
      this.moveEntities(dt);
    }, 60);
  }

  override onJoin({ sessionId }: Client): void {
    this.state.players.set(
      sessionId,
      new Player({ x: between(0, SIZE), y: between(0, SIZE), yaw: 0, hp: 3, score: 0 }),
    );
  }

  protected abstract populate(): void;
  protected abstract movePlayer(player: Player, input: Input, dt: number): void;
  protected abstract moveEntities(dt: number): void;
}

/** Entities cross the screen, half of them on a slant, and each one that leaves is replaced. */
class ShooterRoom extends BaselineRoom {
  private spawned = 0;

  protected populate(): void {
    while (this.spawned < SHOOTER.entities) this.spawn(between(0, SIZE));
  }

  protected movePlayer(player: Player, { left, right, up, down }: Input, dt: number): void {
    player.x = onScreen(player.x + (right - left) * SHOOTER.playerSpeed * dt);
    player.y = onScreen(player.y + (down - up) * SHOOTER.playerSpeed * dt);
  }

  protected moveEntities(dt: number): void {
    this.state.entities.forEach((entity, id) => {
      entity.x = store(entity.x + entity.vx * dt);
      entity.y = store(entity.y + entity.vy * dt);
      if (entity.x >= 0) return;
      this.state.entities.delete(id);
      this.spawn(SIZE);
    });
  }

  private spawn(x: number): void {
    const id = this.spawned++;
    const [y, vx] = [between(0, SIZE), -between(60, 300)];
    const vy = id % 2 ? between(40, 100) * (id % 4 === 1 ? 1 : -1) : 0;
    this.state.entities.set(String(id), new Entity({ x, y, vx, vy, hp: 3, kind: id % 8 }));
  }
}

/** Monsters patrol a grid of pellets, which is refilled when half of it is eaten. */
class MazeRoom extends BaselineRoom {
  protected populate(): void {
    this.refill();
    for (let kind = 0; kind < MAZE.monsters; kind++) {
      const [vx, vy] = kind % 2 ? [MAZE.monsterSpeed, 0] : [0, MAZE.monsterSpeed];
      this.state.entities.set(
        String(kind),
        new Entity({ x: between(0, SIZE), y: between(0, SIZE), vx, vy, hp: 1, kind }),
      );
    }
  }

  protected movePlayer(player: Player, { yaw }: Input, dt: number): void {
    const angle = (yaw * Math.PI) / 180;
    player.yaw = store(yaw);
    player.x = store((player.x + Math.cos(angle) * MAZE.playerSpeed * dt + SIZE) % SIZE);
    player.y = store((player.y + Math.sin(angle) * MAZE.playerSpeed * dt + SIZE) % SIZE);
    const cell = String(Math.floor(player.y / MAZE.cell) * MAZE.side + Math.floor(player.x / MAZE.cell));
    if (!this.state.pellets.has(cell)) return;
    this.state.pellets.delete(cell);
    player.score += 10;
    if (this.state.pellets.size < (MAZE.side * MAZE.side) / 2) this.refill();
  }

  protected moveEntities(dt: number): void {
    this.state.entities.forEach((monster) => {
      monster.x = store(monster.x + monster.vx * dt);
      monster.y = store(monster.y + monster.vy * dt);
      if (monster.x < 0 || monster.x > SIZE) monster.vx = -monster.vx;
      if (monster.y < 0 || monster.y > SIZE) monster.vy = -monster.vy;
    });
  }

  private refill(): void {
    for (let cell = 0; cell < MAZE.side * MAZE.side; cell++) {
      const place = { x: (cell % MAZE.side) * MAZE.cell, y: Math.floor(cell / MAZE.side) * MAZE.cell };
      if (!this.state.pellets.has(String(cell))) this.state.pellets.set(String(cell), new Pellet(place));
    }
  }
}

// The probe reads the counts from here.
Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket, counts });
const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define('shooter', ShooterRoom);
server.define('maze', MazeRoom);
await server.listen(Number(process.env.PORT), '127.0.0.1');
