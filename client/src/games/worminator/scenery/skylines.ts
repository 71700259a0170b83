import { around, GOLDEN_TURN } from '../art/circle.ts';
import { times } from '../art/lists.ts';
import { LAYER, type Stencil } from './stencil.ts';

export type Skyline = (stencil: Stencil) => void;

const CEILING = -LAYER.top;

export const hills =
  (base: number, rise: number): Skyline =>
  (s) =>
    s.ridge(base, rise, 5, 2);

export const peaks: Skyline = (s) => {
  s.spread(6, 24, (x) => {
    const height = s.between(95, 165);
    s.lathe(x, height, height, (down) => down * height * 0.85 + Math.sin(down * 23 + x) * 3 * down);
    s.lathe(x, height, 16, (down) => down * 13, s.inks.glow);
  });
  s.ridge(30, 20, 6);
};

export const pines: Skyline = (s) => {
  s.spread(26, 9, (x) => {
    const height = s.between(50, 95);
    s.lathe(x, height + 14, height, (down) => 1 + down * 11 + ((down * 6) % 1) * 6);
  });
  s.ridge(14, 18, 4);
};

export const oaks: Skyline = (s) => {
  s.spread(4, 40, (x) => {
    const height = s.between(50, 85);
    s.tower(x - 4, height, 8);
    for (const side of [-1, 1]) s.line(x - 2, height - 26, x + side * 16, height - 4, 3);
    s.disc(x, height + 8, 30, 20);
    for (const leaf of times(46)) {
      const [across, up] = around(leaf * GOLDEN_TURN, Math.sqrt(1 - leaf / 46));
      s.puff(x + across * 32, height + 8 + up * 21, s.between(5, 8), 5);
    }
  });
  s.spread(22, 10, (x) => s.puff(x, s.between(-4, 8), s.between(12, 22), 14));
  s.ridge(-4, 6, 6);
};

export const clouds =
  (height: number, count: number): Skyline =>
  (s) =>
    s.spread(count, 30, (x) => {
      const y = height + s.between(-40, 36);
      for (const puff of times(6)) s.puff(x + puff * 13, y + Math.sin(puff * 0.63) * 9, s.between(11, 17), 8);
      s.disc(x + 34, y - 5, 56, 4);
      s.disc(x + 32, y, 30, 7);
    });

export const cloudBank =
  (height: number): Skyline =>
  (s) => {
    for (const row of [0, 16]) {
      s.spread(15, 10, (x) => s.puff(x, height - row + s.between(-12, 12), s.between(22, 38), s.between(14, 22)));
    }
    s.rect(0, height - 22, LAYER.width, LAYER.height);
  };

export const blimps: Skyline = (s) =>
  s.spread(2, 50, (x, index) => {
    const [y, length] = index ? [190, 30] : [115, 52];
    s.line(x - length - 2, y + length / 3, x - length / 2, y, 4);
    s.line(x - length - 2, y - length / 3, x - length / 2, y, 4);
    s.puff(x, y, length, length / 3);
    s.rect(x - length / 4, y - length / 3, length / 2, 7);
    for (const port of times(3)) s.rect(x - 5 + port * 5, y - length / 3 - 3, 2, 2, s.inks.glow);
  });

export const chimneys: Skyline = (s) => {
  s.spread(5, 30, (x) => {
    const height = s.between(105, 170);
    for (const puff of times(5))
      s.disc(x + puff * puff * 3, height + 7 + puff * 9, 5 + puff * 4, 4 + puff * 2, s.inks.lit);
    s.lathe(x, height, height, (down) => 6 + down * 4);
    s.rect(x - 8, height - 3, 16, 4);
    s.rect(x - 1, height - 12, 2, 2, s.inks.glow);
  });
  s.spread(5, 20, (x) => {
    const height = s.between(35, 70);
    s.tower(x, height, 84);
    for (const step of times(84)) s.rect(x + step, height + (step % 21) * 0.6, 1, 14);
    s.windows(x + 12, height - 8, 66, 10, 2);
  });
  s.ridge(20, 0, 1);
};

function mast(s: Stencil, x: number, top: number, width: number): void {
  for (const side of [0, width]) s.rect(x + side, top, 2, LAYER.height);
  for (let y = top; y > -40; y -= width) {
    s.line(x, y, x + width, y - width);
    s.line(x + width, y, x, y - width);
  }
}

export const cranes: Skyline = (s) => {
  s.spread(2, 50, (x) => {
    const height = s.between(120, 160);
    mast(s, x, height + 18, 10);
    s.rect(x - 34, height, 140, 4);
    for (const end of [-32, 90]) s.line(x + 5, height + 18, x + end, height);
    s.rect(x - 34, height, 16, 12);
    s.rect(x + 80, height, 1, 46);
    s.disc(x + 80, height - 48, 3);
    s.line(x + 80, height - 50, x + 76, height - 57, 2);
    s.line(x + 76, height - 57, x + 83, height - 58, 2);
    s.rect(x + 4, height + 21, 3, 3, s.inks.glow);
  });
  s.spread(9, 20, (x) => s.tower(x, s.between(1, 3) * 13, 38));
  s.ridge(2, 0, 1);
};

export const pylons: Skyline = (s) => {
  s.spread(2, 0, (x) => {
    mast(s, x, 135, 12);
    for (const height of [122, 100]) {
      s.rect(x - 16, height, 46, 2);
      for (const along of times(256)) s.rect(x + along, height - Math.sin((along / 256) * Math.PI) * 26, 1, 1);
    }
  });
  s.ridge(4, 16, 7, 3);
};

export const towers =
  (least: number, most: number, odds: number): Skyline =>
  (s) => {
    s.spread(10, 14, (x) => {
      const [height, width] = [s.between(least, most), s.between(5, 8) * 6];
      s.tower(x + 8, height + s.between(0, 12), width - 16);
      if (s.between(0, 2) === 0) s.rect(x + 12, height + 30, 1, 30);
      s.tower(x, height, width);
      s.windows(x + 7, height - 6, width - 9, height, odds);
    });
    s.ridge(0, 0, 1);
  };

export const ruins: Skyline = (s) => {
  s.spread(6, 26, (x) => {
    const [height, lean] = [s.between(55, 125), s.between(-5, 5)];
    for (const slab of times(7)) s.rect(x + slab * 7, height + slab * lean + s.between(-8, 4), 7, LAYER.height);
    for (const hole of times(12)) {
      const colour = s.between(0, 6) ? s.inks.lit : s.inks.glow;
      s.rect(x + 7 + (hole % 3) * 13, height - 34 - Math.floor(hole / 3) * 15, 7, 9, colour);
    }
  });
  s.ridge(14, 18, 9, 6);
};

export const wire: Skyline = (s) => {
  s.spread(5, 30, (x, index) => {
    if (index % 2) {
      s.line(x, 0, x + 5, 74, 4);
      s.line(x + 3, 40, x - 16, 62, 2);
      s.line(x + 5, 52, x + 22, 70, 2);
    } else for (const lean of [-14, 14]) s.line(x - lean, 4, x + lean, 36, 3);
  });
  for (const step of times(1024)) s.rect(step / 2 + Math.cos(step * 0.245) * 7, 20 + Math.sin(step * 0.245) * 6, 1, 1);
  s.ridge(2, 14, 8, 4);
};

export const coolingTowers: Skyline = (s) => {
  s.spread(3, 26, (x, index) => {
    if (index === 2) return s.puff(x, 44, 46);
    for (const puff of times(6)) s.disc(x + puff * puff * 2, 136 + puff * 13, 24 + puff * 3, 12, s.inks.lit);
    s.lathe(x, 130, 130, (down) => 26 + 52 * (down - 0.28) ** 2);
    for (const lamp of [-20, 0, 20]) s.rect(x + lamp, 124, 2, 2, s.inks.glow);
  });
  s.ridge(26, 8, 5);
};

export const arches =
  (count: number, spring: number): Skyline =>
  (s) => {
    const span = LAYER.width / count;
    for (const x of times(LAYER.width)) {
      const along = ((x % span) / span) * 2 - 1;
      const low = spring + Math.sqrt(Math.max(0, 1 - (along * 1.2) ** 2)) * span * 0.4;
      s.rect(x, CEILING, 1, CEILING - low);
      s.rect(x, low + 5, 1, 5, s.inks.lit);
    }
    for (const pier of times(count)) {
      s.tower(pier * span - span / 12, spring, span / 6);
      s.rect(pier * span - span / 12 - 3, spring + 3, span / 6 + 6, 5, s.inks.lit);
      s.rect(pier * span - 2, spring - 20, 4, 5, s.inks.glow);
    }
    s.ridge(spring - 110, 0, 1);
  };

export const pipes: Skyline = (s) => {
  for (const height of [38, 205]) {
    s.rect(0, height, LAYER.width, 13);
    s.rect(0, height - 2, LAYER.width, 2, s.inks.lit);
    s.spread(6, 12, (x) => s.rect(x, height + 2, 5, 17));
  }
  s.spread(4, 36, (x, index) => {
    const [top, width] = [index % 2 ? CEILING : 38, s.between(10, 18)];
    s.rect(x, top, width, LAYER.height);
    s.rect(x + 2, top, 2, LAYER.height, s.inks.lit);
    if (index % 2 === 0) return;
    for (const collar of [80, 160]) s.rect(x - 2, collar, width + 4, 5);
    s.disc(x + width / 2, 120, 12);
    s.disc(x + width / 2, 120, 4, 4, s.inks.glow);
  });
  s.ridge(0, 0, 1);
};

export const cavern =
  (length: number): Skyline =>
  (s) => {
    s.spread(11, 20, (x) => s.lathe(x, 240, s.between(length / 3, length) + 30, (down) => 22 * (1 - down) ** 1.5));
    s.roof(238, 34, 23);
    s.spread(8, 26, (x) => {
      const height = s.between(length / 3, length);
      s.lathe(x, height, height + 20, (down) => 1 + 24 * down ** 1.6);
    });
    s.ridge(length / 8, 22, 7, 4);
  };

export const crystals: Skyline = (s) => {
  s.spread(12, 20, (x) => {
    const [height, radius] = [s.between(30, 110), s.between(7, 13)];
    s.lathe(x, height, height + 10, (down) => Math.min(radius, down * height * 0.6));
    s.rect(x - 3, height - 14, 1, height / 4, s.inks.glow);
  });
  s.ridge(8, 16, 6, 5);
};

export const castle: Skyline = (s) => {
  s.spread(1, 0, (x) => {
    s.lathe(x + 40, 80, 90, (down) => 62 + down * 70);
    for (const [across, height] of [
      [0, 128],
      [24, 160],
      [50, 190],
      [80, 136],
    ] as const) {
      s.tower(x + across - 9, height, 18);
      s.lathe(x + across, height + 30, 30, (down) => down * 13);
      for (const storey of [14, 38]) s.rect(x + across - 1, height - storey, 3, 7, s.inks.glow);
    }
    s.rect(x, 108, 80, 40);
  });
  s.ridge(16, 40, 9, 12);
};

export const ribs: Skyline = (s) => {
  s.spread(6, 4, (x) => {
    for (const row of times(LAYER.height)) {
      const bow = Math.sin((Math.max(0, row - 30) / 290) * Math.PI) * 38;
      s.rect(x - bow, CEILING - row, 24, 1);
      s.rect(x - bow + 3, CEILING - row, 5, 1, s.inks.lit);
    }
  });
  s.ridge(20, 26, 6);
};

/** Fingers of gut, or fronds of weed. */
export const fronds =
  (count: number, radius: number, tallest: number): Skyline =>
  (s) => {
    s.spread(count, 12, (x) => {
      const height = s.between(tallest / 3, tallest);
      const sway = (up: number) => x + Math.sin(up / 17 + x) * 6;
      for (let up = -10; up < height; up += 3) s.disc(sway(up), up, radius + Math.sin(up) * 0.8, 4);
      s.puff(sway(height), height, radius + 2);
      s.rect(sway(height) - 2, height + 1, 2, 2, s.inks.glow);
    });
    s.ridge(0, 18, 7);
  };

export const fairground: Skyline = (s) => {
  s.spread(1, 0, (x) => {
    for (const step of times(520)) s.rect(...around(step / 520, 72, x, 118), 2, 2);
    for (const spoke of times(12)) {
      const [tipX, tipY] = around(spoke / 12, 72, x, 118);
      s.line(x, 118, tipX, tipY);
      s.rect(tipX - 5, tipY - 3, 11, 9);
      s.rect(tipX - 1, tipY + 2, 3, 3, s.inks.glow);
    }
    for (const foot of [-42, 42]) s.line(x, 118, x + foot, 0, 4);
    for (const along of times(300)) {
      const height = 30 + Math.sin((along / 300) * Math.PI) * (62 + Math.cos(along / 19) * 28);
      s.rect(x + 106 + along, height, 1, along % 10 ? 3 : 160);
    }
  });
  s.ridge(28, 6, 5);
};

export const tents: Skyline = (s) => {
  s.spread(4, 24, (x) => {
    const size = s.between(30, 46);
    s.rect(x - size + 4, 34, size * 2 - 8, 70);
    for (let stripe = 6 - size; stripe < size - 8; stripe += 12) s.rect(x + stripe, 30, 5, 30, s.inks.lit);
    s.lathe(x, 32 + size, size, (down) => 1 + size * down ** 1.7);
    s.rect(x, 42 + size, 8, 4, s.inks.glow);
    s.rect(x, 42 + size, 1, 12);
    for (let bulb = -size; bulb < size; bulb += 7) s.rect(x + bulb, 32, 2, 2, s.inks.glow);
  });
  s.ridge(0, 4, 5);
};

export const vats: Skyline = (s) => {
  s.spread(4, 18, (x) => {
    const height = s.between(85, 130);
    s.rect(x - 3, CEILING, 6, CEILING);
    s.puff(x, height, 25, 14);
    s.tower(x - 25, height, 50);
    s.rect(x - 17, height - 8, 34, height - 40, s.inks.lit);
    for (const ring of times(6)) s.disc(x + Math.sin(ring + x) * 6, height - 22 - ring * 5, 7 - ring, 4);
    for (const _ of times(6)) s.rect(x + s.between(-14, 12), s.between(38, height - 12), 2, 2, s.inks.glow);
  });
  s.ridge(14, 0, 1);
};

export const racks: Skyline = (s) => {
  s.spread(7, 8, (x) => {
    const height = s.between(110, 190);
    s.rect(x + 24, CEILING, 2, CEILING);
    s.tower(x, height, 54);
    for (let y = height - 8; y > 30; y -= 11) {
      s.rect(x + 10, y, 38, 6, s.inks.lit);
      s.rect(x + s.between(12, 44), y - 2, 2, 2, s.inks.glow);
    }
  });
  s.ridge(24, 0, 1);
};

export const pyramids: Skyline = (s) => {
  s.spread(3, 40, (x, index) => {
    const height = 140 - index * 34;
    s.lathe(x, height, height, (down) => 2 + Math.floor((down * height) / 4) * 4.4);
    s.lathe(x, height, 12, (down) => 2 + down * 12, s.inks.glow);
  });
  s.ridge(24, 10, 4);
};

export const palms: Skyline = (s) => {
  s.spread(4, 44, (x) => {
    const [height, lean] = [s.between(55, 90), s.between(-16, 16)];
    for (const up of times(height)) s.rect(x + lean * (up / height) ** 2, up, 4, 1);
    for (const angle of [-0.3, 0.4, 1.1, 2, 2.7, 3.4]) {
      for (const along of times(30)) {
        const droop = (along * along) / 60;
        s.rect(x + lean + Math.cos(angle) * along, height + Math.sin(angle) * along - droop, 2, 5 - along / 8);
      }
    }
  });
  s.ridge(0, 22, 4);
};

export const submarines: Skyline = (s) => {
  s.spread(1, 0, (x) => {
    s.rect(x + 14, 176, 2, 20);
    s.rect(x - 4, 160, 30, 26);
    s.rect(x - 98, 142, 10, 44);
    s.puff(x, 120, 96, 20);
    for (const port of times(7)) s.disc(x - 46 + port * 17, 121, 2, 2, s.inks.glow);
  });
  s.spread(14, 30, (x) => s.disc(x, s.between(60, 220), 4, 2));
  s.ridge(14, 44, 6, 6);
};

export const wards: Skyline = (s) => {
  s.spread(2, 20, (x) => {
    s.tower(x, 84, 170);
    s.windows(x + 22, 76, 144, 70, 5);
    s.tower(x + 58, 142, 56);
    s.windows(x + 68, 106, 42, 90, 4);
    s.rect(x + 84, 134, 6, 18, s.inks.glow);
    s.rect(x + 78, 128, 18, 6, s.inks.glow);
  });
  s.ridge(14, 6, 5);
};
