import { PALETTE } from '../../../palette.ts';
import type { Pixels } from './pixels.ts';
import { bothSides, box, drum, hoop, type Model, model, part, TIPPED } from './shapes.ts';
import { LAMP, type Storey, type Theme } from './theme.ts';

const STEEL = '#8a97b0';
const DARK_STEEL = '#505a7a';
const SEAM = '#2c2f4a';

function rivet(p: Pixels, x: number, y: number): void {
  p.shade(x + 1, y + 1, 2, 2, 0.65);
  p.rect(x, y, 2, 2, '#d2dce6', 0.9);
}

function paintWall(p: Pixels, trim: string): void {
  p.rect(0, 0, 64, 64, SEAM);
  for (const x of [0, 32]) {
    p.block(x, 0, 31, 9, DARK_STEEL);
    p.block(x, 15, 31, 25, STEEL, p.between(0.94, 1.04));
    p.block(x, 41, 31, 15, trim, 0.72);
  }
  p.mottle(130, 0.07);
  for (let slat = 0; slat < 4; slat++) {
    p.shade(41, 22 + slat * 3, 13, 1, 0.5);
    p.shade(41, 23 + slat * 3, 13, 1, 1.15);
  }
  p.shade(8, 22, 15, 11, 0.88);
  p.shade(8, 32, 15, 1, 1.25);
  for (const x of [3, 26, 35, 58]) for (const y of [3, 18, 35, 47]) rivet(p, x, y);
  for (let streak = 0; streak < 5; streak++) p.shade(p.between(0, 64), 15, 1, p.between(4, 14), 0.86);
  p.glowing(() => {
    for (const x of [3, 35]) p.rect(x, 11, 25, 2, trim, 1.15);
  });
  p.fill((x, y) => y > 57 && (x + y) % 16 < 8, PALETTE.action, 0.85);
  p.shadeFoot(6);
}

function paintFan(p: Pixels): void {
  p.shade(16, 20, 35, 35, 0.6);
  p.block(14, 18, 36, 35, DARK_STEEL, 1.15);
  p.glowing(() => p.disc(32, 35, 14, '#ff8a3c', 0.8));
  const isBlade = (x: number, y: number) => Math.sin(Math.atan2(y, x) * 5 + Math.hypot(x, y) * 0.22) > -0.35;
  p.fill((x, y) => Math.hypot(x - 32, y - 35) < 14.5 && isBlade(x - 32, y - 35), SEAM);
  p.disc(32, 35, 3, STEEL);
  for (const x of [16, 46]) for (const y of [20, 48]) rivet(p, x, y);
}

function paintConsole(p: Pixels, trim: string): void {
  p.shade(14, 22, 40, 30, 0.6);
  p.block(12, 20, 40, 30, DARK_STEEL, 0.9);
  p.rect(15, 23, 24, 17, PALETTE.ink);
  p.glowing(() => {
    p.rect(16, 24, 22, 15, '#123d3a');
    p.fill((x, y) => x > 16 && x < 38 && Math.abs(y - 31.5 - Math.sin(x * 0.6) * 4) < 1.1, PALETTE.good);
    for (const [lamp, colour] of [PALETTE.danger, PALETTE.action, trim].entries())
      p.rect(43, 24 + lamp * 6, 5, 3, colour);
  });
  for (let x = 16; x < 48; x += 5) p.block(x, 43, 4, 4, STEEL);
}

/** A sight glass on a vat of something best not drunk. */
function paintVat(p: Pixels, trim: string): void {
  p.shade(22, 18, 24, 40, 0.6);
  for (const y of [24, 46]) p.block(0, y, 64, 4, '#c77b4a');
  p.block(20, 16, 24, 40, DARK_STEEL, 1.1);
  p.rect(23, 20, 18, 32, PALETTE.ink);
  p.glowing(() => {
    p.rect(24, 21, 16, 30, trim, 0.3);
    p.rect(24, 29, 16, 22, trim, 0.85);
    for (let bubble = 0; bubble < 7; bubble++) p.rect(p.between(27, 38), p.between(31, 48), 2, 2, trim, 1.35);
    p.rect(25, 22, 1, 28, '#ffffff', 0.8);
  });
  for (const y of [17, 53]) for (const x of [22, 40]) rivet(p, x, y);
}

function paintFloor(p: Pixels, isCorridor: boolean): void {
  p.rect(0, 0, 64, 64, '#1c1d30');
  for (let plate = 0; plate < 4; plate++) {
    p.block((plate % 2) * 32, (plate >> 1) * 32, 31, 31, '#414768', p.between(0.92, 1.06));
  }
  for (let tread = 0; tread < 64; tread++) {
    const isAcross = (tread + (tread >> 3)) % 2 === 0;
    p.shade((tread % 8) * 8 + 2, (tread >> 3) * 8 + 2, isAcross ? 4 : 1, isAcross ? 1 : 4, 1.3);
  }
  if (isCorridor) for (const x of [5, 57]) p.rect(x, 6, 2, 52, PALETTE.action, 0.6);
  p.mottle(40, 0.1);
}

/** A grating on a low wall, steel plate on a full one, and a vent on a tower. */
function paintTop(p: Pixels, storey: Storey): void {
  p.rect(0, 0, 64, 64, DARK_STEEL);
  if (storey === 'low') {
    for (let bar = 0; bar < 64; bar += 8) p.block(bar + 1, 0, 5, 64, '#5f9aa0');
    for (const y of [14, 46]) p.block(0, y, 64, 4, '#5f9aa0', 1.1);
    return;
  }
  p.block(1, 1, 62, 62, STEEL, storey === 'full' ? 1 : 1.15);
  p.mottle(90, 0.07);
  for (const x of [9, 53]) for (const y of [9, 53]) rivet(p, x, y);
  if (storey === 'full') return;
  p.block(16, 16, 32, 32, SEAM);
  p.glowing(() => {
    for (let y = 20; y < 46; y += 7) p.rect(19, y, 26, 3, '#ff8a3c', 0.85);
  });
}

/** They run along the top of the wall ahead. */
function pipes(): Model {
  const along = [Math.PI / 2, 0, 0] as const;
  return model(
    part(drum(0.04, 1, 8), '#c77b4a', { at: [0.44, 0.94, 0], turn: along }),
    part(drum(0.022, 1, 6), STEEL, { at: [0.36, 0.965, 0], turn: along }),
    bothSides((side) =>
      part(drum(0.05, 0.04, 8), '#ffffff', { at: [0.44, 0.94, side * 0.3], turn: along, isTinted: true }),
    ),
  );
}

function bulkhead(): Model {
  return model(
    part(box(0.12, 0.07, 1), DARK_STEEL, { at: [0, 0.965, 0] }),
    part(box(0.125, 0.014, 0.4), '#ffffff', { at: [0, 0.955, 0], isTinted: true, glows: true }),
    bothSides((side) =>
      model(
        part(box(0.12, 1, 0.05), DARK_STEEL, { at: [0, 0.5, side * 0.48] }),
        part(box(0.11, 0.26, 0.06), DARK_STEEL, { at: [0, 0.88, side * 0.4], turn: [-side * 0.8, 0, 0] }),
        part(box(0.135, 0.12, 0.07), PALETTE.action, { at: [0, 0.06, side * 0.48] }),
      ),
    ),
  );
}

function floodlight(): Model {
  const [x, y] = [LAMP.offset + 0.03, LAMP.height];
  return model(
    part(box(0.13, 0.03, 0.26), DARK_STEEL, { at: [x, y + 0.035, 0] }),
    part(box(0.08, 0.04, 0.22), '#e4f6ff', { at: [x, y, 0], glows: true }),
  );
}

function valve(): Model {
  return model(
    part(drum(0.13, 0.05, 8), DARK_STEEL, { at: [0, 0.025, 0] }),
    part(drum(0.04, 0.16, 6), '#c77b4a', { at: [0, 0.08, 0] }),
    part(hoop(0.14, 0.025), '#ffffff', { at: [0, 0.16, 0], turn: TIPPED, isTinted: true }),
    part(box(0.28, 0.02, 0.03), '#ffffff', { at: [0, 0.16, 0], isTinted: true }),
  );
}

function barrels(): Model {
  const barrel = (x: number, z: number, isTinted: boolean) =>
    model(
      part(drum(0.15, 0.4, 8), isTinted ? '#dddddd' : '#c77b4a', { at: [x, 0.2, z], isTinted }),
      part(drum(0.157, 0.04, 8), SEAM, { at: [x, 0.28, z] }),
      part(drum(0.11, 0.01, 8), DARK_STEEL, { at: [x, 0.405, z] }),
    );
  return model(barrel(-0.16, -0.1, true), barrel(0.16, 0.12, false));
}

export const INDUSTRIAL: Theme = {
  ambient: '#858bb4',
  lamp: { colour: '#b4dce6', model: floodlight },
  haze: '#14182c',
  sky: 'roof',
  moat: { deep: '#0e1622', bright: '#1f6a58' },
  motes: { colour: '#9fd8ff', rise: 0.08 },
  muralFrame: '#d2dce6',
  paintWall,
  wallFeatures: [paintFan, paintConsole, paintVat],
  paintTop,
  paintFloor,
  decorate({ walls }, furnish) {
    for (const wall of walls) if (wall < 2) furnish(pipes, wall);
  },
  span: bulkhead,
  ornaments: [valve, barrels],
};
