/** How a particle sets off. Distances are in the game's own units, and times in seconds. A flat game leaves out `z`. */
export interface Launch {
  x: number;
  y: number;
  z?: number;
  vx?: number;
  vy?: number;
  vz?: number;
  life: number;
  /** Along y, so it is negative in a game whose y points up. */
  gravity?: number;
  /** The share of its speed that it loses in a second, compounded. */
  drag?: number;
  bounces?: boolean;
  /** It neither moves nor shows until this has passed. */
  delay?: number;
}

export interface Particle<Look> extends Required<Omit<Launch, 'delay'>> {
  /** Negative during its delay. */
  age: number;
  /** Whatever the game needs to draw it. */
  look: Look;
}

/** What particles that bounce can hit. */
export interface Obstacles {
  isSolidAt(x: number, y: number, z: number): boolean;
  /** The shares of its speed that a particle keeps in a bounce: along y, and along the other axes. */
  keptSpeed: { vertical: number; horizontal: number };
}

/** Moves and retires short-lived things that the rules know nothing of. Each game draws them in its own way. */
export class ParticleSystem<Look> {
  private particles: Particle<Look>[] = [];
  private readonly limit: number;

  /** Past `limit`, each new particle takes the place of the oldest. */
  constructor(limit: number) {
    this.limit = limit;
  }

  get isEmpty(): boolean {
    return this.particles.length === 0;
  }

  add(launch: Launch, look: Look): void {
    const { x, y, z = 0, vx = 0, vy = 0, vz = 0, life, gravity = 0, drag = 0, bounces = false, delay = 0 } = launch;
    if (this.particles.length >= this.limit) this.particles.shift();
    this.particles.push({ x, y, z, vx, vy, vz, life, gravity, drag, bounces, age: -delay, look });
  }

  clear(): void {
    this.particles = [];
  }

  advance(seconds: number, obstacles?: Obstacles): void {
    for (const particle of this.particles) {
      particle.age += seconds;
      if (particle.age >= 0) move(particle, seconds, particle.bounces ? obstacles : undefined);
    }
    this.particles = this.particles.filter(({ age, life }) => age < life);
  }

  /** Oldest first. `progress` runs from 0 to 1 over a particle's life. */
  forEachShown(visit: (particle: Readonly<Particle<Look>>, progress: number) => void): void {
    for (const particle of this.particles) if (particle.age >= 0) visit(particle, particle.age / particle.life);
  }
}

function move(particle: Particle<unknown>, seconds: number, obstacles: Obstacles | undefined): void {
  const slowing = Math.exp(-particle.drag * seconds);
  particle.vx *= slowing;
  particle.vz *= slowing;
  particle.vy = particle.vy * slowing + particle.gravity * seconds;

  if (obstacles?.isSolidAt(particle.x + particle.vx * seconds, particle.y, particle.z + particle.vz * seconds)) {
    particle.vx *= -obstacles.keptSpeed.horizontal;
    particle.vz *= -obstacles.keptSpeed.horizontal;
  }
  particle.x += particle.vx * seconds;
  particle.z += particle.vz * seconds;

  if (obstacles?.isSolidAt(particle.x, particle.y + particle.vy * seconds, particle.z)) {
    particle.vy *= -obstacles.keptSpeed.vertical;
    particle.vx *= obstacles.keptSpeed.horizontal;
    particle.vz *= obstacles.keptSpeed.horizontal;
  } else {
    particle.y += particle.vy * seconds;
  }
}
