import type { Brush } from './brush.ts';

/** One layer of ground: where it stands, how large things on it are, and the colour of its lamps. */
interface Ground {
  base: number;
  scale: number;
  light: string;
}

function roll(brush: Brush, base: number, height: number, wavelength: number): (x: number) => number {
  const wander = brush.wander(wavelength);
  const topAt = (x: number) => base + height * wander(x);
  brush.ridge(topAt);
  return topAt;
}

function lit(brush: Brush, light: string, paint: () => void): void {
  brush.pen.save();
  brush.dip(light, 0.7);
  paint();
  brush.pen.restore();
}

/** Each paints a silhouette in the brush's colour. */
export const TERRAINS = {
  hills(brush, { base }) {
    roll(brush, base - 6, 11, 30);
  },
  dunes(brush, { base }) {
    const wander = brush.wander(44);
    brush.ridge((x) => base - 18 + 24 * Math.abs(wander(x)));
  },
  peaks(brush, { base }) {
    const [range, crags] = [brush.wander(26), brush.wander(5)];
    brush.ridge((x) => base - 38 + 42 * Math.abs(range(x)) + 4 * Math.abs(crags(x)));
  },
  mesas(brush, { base }) {
    const wander = brush.wander(17);
    brush.ridge(
      (x) => base - Math.max(0, Math.min(30, wander(x) * 170)) * 0.7 - Math.max(0, Math.min(10, wander(x) * 40 + 12)),
    );
  },
  waves(brush, { base, scale }) {
    const swell = brush.wander(24);
    brush.ridge((x) => base + 3 * swell(x) + 3 * scale * Math.abs(Math.sin(x / (5 * scale))));
  },
  pyramids(brush, { base }) {
    roll(brush, base, 2, 30);
    brush.across(40, 110, (x) => {
      const height = brush.between(24, 58);
      brush.spire(x, base + 3, height * 1.15, height);
    });
  },
  crystals(brush, { base, scale }) {
    roll(brush, base, 3, 12);
    brush.across(5, 20 * scale, (x) => {
      const [half, height] = [brush.between(2, 4 * scale), brush.between(3, 30 * scale)];
      brush.box(x - half, base - height, 2 * half + 1, height + 4);
      brush.spire(x, base - height, half, half * 2);
    });
  },
  pines(brush, { base, scale }) {
    const topAt = roll(brush, base, 6, 34);
    brush.across(4 * scale, 13 * scale, (x) => {
      const tier = brush.between(4 * scale, 7 * scale);
      for (let step = 0; step < 4; step++)
        brush.spire(x, topAt(x) + 2 - step * tier * 0.7, tier * (0.9 - step * 0.17), tier * 1.3);
    });
  },
  trees(brush, { base, scale }) {
    const topAt = roll(brush, base, 5, 30);
    brush.across(12 * scale, 34 * scale, (x) => {
      const crown = brush.between(4 * scale, 7 * scale);
      const y = topAt(x) - crown * 1.9;
      brush.box(x - 1, y, 1 + scale, crown * 2.2);
      for (const side of [-1, 0, 1]) brush.oval(x + side * crown * 0.7, y - (side ? 0 : crown * 0.6), crown * 0.8);
    });
  },
  cacti(brush, { base, scale }) {
    const topAt = roll(brush, base, 4, 36);
    brush.across(26, 70, (x) => {
      const height = brush.between(9 * scale, 17 * scale);
      brush.box(x - 1, topAt(x) - height, 3, height + 2);
      for (const side of [-1, 1]) {
        const elbow = topAt(x) - brush.between(height * 0.3, height * 0.6);
        brush.box(x + Math.min(0, side * 5), elbow, 6, 2);
        brush.box(x + side * 5, elbow - height * 0.3, 2, height * 0.3 + 1);
      }
    });
  },
  kelp(brush, { base, scale }) {
    const topAt = roll(brush, base, 4, 18);
    brush.across(3, 16 * scale, (x) => {
      const [height, sway] = [brush.between(8, 38 * scale), brush.wander(7)];
      for (let up = -2; up < height; up++) brush.box(x + 2.5 * sway(up), topAt(x) - up, up < height * 0.7 ? 2 : 1, 1);
    });
  },
  city(brush, { base, scale, light }) {
    brush.ridge(() => base);
    brush.across(9 * scale, 17 * scale, (x) => {
      const [width, height] = [brush.between(8 * scale, 14 * scale), brush.between(8, 46)];
      brush.box(x, base - height, width, height);
      if (height > 38) brush.box(x + 2, base - height - 6, 1, 6);
      lit(brush, light, () => {
        for (let y = base - height + 3; y < base; y += 4) {
          for (let pane = x + 2; pane < x + width - 2; pane += 3)
            if (brush.between(0, 4) === 0) brush.box(pane, y, 1, 2);
        }
      });
    });
  },
  castles(brush, { base, light }) {
    const topAt = roll(brush, base, 6, 40);
    brush.across(70, 130, (x) => {
      const foot = topAt(x) + 6;
      brush.box(x - 14, foot - 18, 28, 22);
      for (let merlon = -14; merlon < 14; merlon += 4) brush.box(x + merlon, foot - 20, 2, 2);
      for (const offset of [-15, 1, 15]) {
        const top = foot - brush.between(24, 42);
        brush.box(x + offset - 3, top, 7, foot - top + 4);
        brush.spire(x + offset, top, 5, 10);
        lit(brush, light, () => brush.box(x + offset, top + 4, 1, 3));
      }
    });
  },
  mills(brush, { base, scale, light }) {
    const topAt = roll(brush, base, 6, 38);
    brush.across(60, 120, (x) => {
      const hub = Math.round(topAt(x) - 17 * scale);
      brush.spire(x, topAt(x) + 4, 5 * scale, 24 * scale);
      for (let out = -9 * scale; out <= 9 * scale; out++) {
        for (const slope of [-1, 1]) brush.box(x + out, hub + slope * out, Math.abs(out) > 3 ? 3 : 1, 1);
      }
      lit(brush, light, () => brush.box(x, topAt(x) - 5, 2, 3));
    });
  },
  domes(brush, { base, light }) {
    brush.across(34, 90, (x) => {
      const radius = brush.between(8, 17);
      brush.oval(x, base, radius);
      brush.box(x + radius + 4, base - 24, 1, 26);
      lit(brush, light, () => {
        brush.box(x + radius + 4, base - 25, 1, 1);
        for (let pane = 3 - radius; pane < radius - 3; pane += 4) brush.box(x + pane, base - 4, 2, 1);
      });
    });
    roll(brush, base + 1, 2, 14);
  },
  ships(brush, { base, light }) {
    roll(brush, base, 1, 3);
    brush.across(60, 130, (x) => {
      for (let plank = 0; plank < 5; plank++) brush.box(x - 15 + plank, base - 4 + plank, 31 - 2 * plank, 1);
      for (const mast of [-6, 6]) {
        const height = brush.between(16, 25);
        brush.box(x + mast, base - height - 8, 1, height + 4);
        brush.spire(x + mast, base - 6, 6, height);
      }
      lit(brush, light, () => brush.box(x - 14, base - 6, 1, 2));
    });
  },
} satisfies Record<string, (brush: Brush, ground: Ground) => void>;

export type Terrain = keyof typeof TERRAINS;
