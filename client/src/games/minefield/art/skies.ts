import type { Brush } from './brush.ts';

interface Sky {
  horizon: number;
  light: string;
}

/** Near a corner, since the board stands in the middle. */
const orbOf = (brush: Brush) => [Math.round(brush.width * 0.085), Math.round(brush.height * 0.17)] as const;

function glow(brush: Brush, x: number, y: number, radius: number, light: string): void {
  brush.dip(light, 0.06);
  for (const halo of [1.4, 1.9, 2.6]) brush.oval(x, y, radius * halo);
  brush.dip(light, 0.9);
}

function specks(brush: Brush, area: number, bottom: number, light: string, paint: (x: number, y: number) => void) {
  brush.sprinkle(area, bottom, (x, y) => {
    brush.dip(light, brush.between(2, 8) / 10);
    paint(x, y);
  });
}

/** Each paints one thing that hangs in the sky. */
export const SKY_FEATURES = {
  stars(brush, { horizon, light }) {
    specks(brush, 330, horizon, light, (x, y) => {
      const reach = Number(brush.between(0, 11) === 0);
      brush.box(x - reach, y, 2 * reach + 1, 1);
      brush.box(x, y - reach, 1, 2 * reach + 1);
    });
  },
  sun(brush, { horizon, light }) {
    const [x] = orbOf(brush);
    glow(brush, x, horizon - 36, 16, light);
    brush.oval(x, horizon - 36, 16);
  },
  moon(brush, { light }) {
    const [x, y] = orbOf(brush);
    glow(brush, x, y, 11, light);
    brush.oval(x, y, 11);
    brush.dip('#000000', 0.13);
    brush.oval(x - 3, y - 4, 3);
    brush.oval(x + 5, y + 2, 2);
    brush.oval(x - 2, y + 6, 1);
  },
  crescent(brush, { light }) {
    const [x, y] = orbOf(brush);
    glow(brush, x, y, 10, light);
    for (let row = -10; row <= 10; row++) {
      const half = Math.sqrt(110 - row * row);
      brush.box(x - half, y + row, half * 0.62, 1);
    }
  },
  planet(brush, { light }) {
    const [x, y] = orbOf(brush);
    glow(brush, x, y, 13, light);
    brush.oval(x, y, 13);
    brush.dip('#000000', 0.2);
    for (const band of [-6, 5, 9]) brush.oval(x, y + band, Math.sqrt(169 - band * band), 1);
    brush.dip('#ffffff', 0.75);
    for (let along = -24; along <= 24; along++) brush.box(x + along, y - along / 4, 1, Math.abs(along) < 18 ? 2 : 1);
  },
  clouds(brush, { horizon, light }) {
    brush.dip(light, 0.08);
    brush.sprinkle(3200, horizon - 20, (x, y) => {
      const length = brush.between(16, 40);
      brush.oval(x, y, length, 3);
      brush.oval(x + brush.between(-10, 10), y - 3, length / 2, 3);
    });
  },
  aurora(brush, { horizon, light }) {
    brush.dip(light, 0.09);
    for (const hem of [0.35, 0.6]) {
      const [drift, pleat] = [brush.wander(34), brush.wander(3)];
      for (let x = 0; x < brush.width; x++) {
        for (const height of [5, 14, 30]) {
          const length = Math.round(height * (1 + 0.35 * pleat(x)));
          brush.box(x, Math.round(horizon * hem + 16 * drift(x)) - length, 1, length);
        }
      }
    }
  },
  rays(brush, { light }) {
    brush.dip(light, 0.05);
    brush.across(18, 60, (x) => {
      const width = brush.between(4, 14);
      for (let y = 0; y < brush.height; y++) brush.box(x + y * 0.35 - 30, y, width + y / 14, 1);
    });
  },
  birds(brush, { horizon }) {
    brush.dip('#14111f', 0.7);
    brush.sprinkle(4200, horizon - 30, (x, y) => {
      for (let wing = -2; wing <= 2; wing++) brush.box(x + wing, y - Math.min(Math.abs(wing), 1), 1, 1);
    });
  },
  snow(brush, { light }) {
    specks(brush, 150, brush.height, light, (x, y) => {
      const size = brush.between(0, 4) === 0 ? 2 : 1;
      brush.box(x, y, size, size);
    });
  },
  rain(brush, { light }) {
    brush.dip(light, 0.22);
    brush.sprinkle(170, brush.height, (x, y) => {
      brush.box(x, y, 1, 3);
      brush.box(x - 1, y + 3, 1, 3);
    });
  },
  embers(brush, { light }) {
    specks(brush, 700, brush.height, light, (x, y) => {
      brush.box(x, y, 1, 1);
      brush.dip(light, 0.12);
      brush.oval(x, y, 2);
    });
  },
  bubbles(brush, { light }) {
    specks(brush, 1100, brush.height, light, (x, y) => {
      for (const side of [-2, 2]) {
        brush.box(x + side, y - 1, 1, 3);
        brush.box(x - 1, y + side, 3, 1);
      }
    });
  },
} satisfies Record<string, (brush: Brush, sky: Sky) => void>;

export type SkyFeature = keyof typeof SKY_FEATURES;
