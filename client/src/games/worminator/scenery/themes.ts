import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import * as C from '../art/colour.ts';
import { trefoil } from '../art/emblems.ts';
import * as units from './furniture.ts';
import * as big from './landmarks.ts';
import * as ledge from './ledges.ts';
import { drifted, dripping, edged, type Lip, ragged } from './lips.ts';
import * as mural from './murals.ts';
import * as P from './patterns.ts';
import * as prop from './props.ts';
import * as relic from './relics.ts';

/** A pattern, and the two ramps that it is woven in. */
export type Finish = readonly [pattern: P.Pattern, first: C.Ramp, second: C.Ramp];

export interface Theme {
  ground: Finish;
  lip: Lip;
  /** The second material, and what breakable walls are made of. */
  block: Finish;
  wall: Finish;
  panel: Finish;
  ledge: ledge.Ledge;
  /** Of ladders, girders, railings and pillars. */
  timber: C.Ramp;
  /** Of lamps and glows. */
  accent: C.Ramp;
  growth: prop.Prop;
  hanging: prop.Prop;
  /** Strewn along floors. */
  props: readonly prop.Prop[];
  /** Fixed here and there on walls. */
  fittings: readonly prop.Prop[];
  /** What its machinery is made of. A few also stand against built walls. */
  furniture: readonly units.Unit[];
  /** Large, and rarer than fittings. */
  murals: readonly prop.Prop[];
  /** Buried deep in the ground. */
  relics: readonly prop.Prop[];
  landmarks: readonly [small: prop.Prop, large: prop.Prop];
}

const CONCRETE = C.ramp('#35324a #625e74 #908c9c #c4c0c4');
const MOSSY = C.ramp('#1e2e34 #3c5652 #648070 #9cb08c');
const BRICK = C.ramp('#38202e #6e3238 #a2503f #d08458');
const NAVY = C.ramp('#181a3c #2e3670 #4a5aa4 #8496d8');
const CLINIC = C.ramp('#283c68 #8aa8c0 #c4dcdc #f4fcf4');
const MINT = C.ramp('#22484c #3c7c74 #68b09a #b0e4c4');
const SAND = C.ramp('#8a5040 #d09858 #f4cc7c #fff0b8');
const GLACIER = C.ramp('#243c88 #3c70bc #6cace0 #c0ecfc');
const MUD = C.ramp('#281c26 #4a3432 #6e5240 #98784e');
const BASALT = C.ramp('#201632 #40305c #68508a #a084bc');
const MEAT = C.ramp('#521838 #962c50 #d05868 #f49c8c');
const BRASS = C.ramp('#40302c #80602c #b8923c #e4cc78');
const SEA = C.ramp('#16303e #285a66 #448c8c #84c4b0');

export const THEME_LOOKS: Record<ThemeId, Theme> = {
  meadow: {
    ground: [P.EARTH, C.SOIL, CONCRETE],
    lip: ragged(C.GRASS),
    block: [P.COBBLES, CONCRETE, C.GRASS],
    wall: [P.BOULDERS, C.SOIL, C.SOIL],
    panel: [P.BOARDS, C.RUST, C.RUST],
    ledge: ledge.planks(C.TAN),
    timber: C.TAN,
    accent: C.GOLD,
    growth: prop.tuft(C.GRASS),
    hanging: prop.vines(C.GRASS),
    props: [prop.flower, prop.tuft(C.GRASS), prop.bush(C.GRASS), prop.rock(CONCRETE), prop.mushroom(C.RED), prop.fence],
    fittings: [prop.growths(C.GRASS), prop.growths(CONCRETE)],
    furniture: units.STORES,
    murals: [mural.branches(C.TAN), mural.branches(C.GRASS)],
    relics: [...relic.FOSSILS, relic.geode(CONCRETE)],
    landmarks: [big.fir(C.GRASS), big.oak],
  },
  factory: {
    ground: [P.PLATES, C.STEEL, C.RUST],
    lip: edged(C.STEEL, C.GOLD[2], (x, depth) => (x + depth) % 8 < 4),
    block: [P.TRUSS, C.RUST, C.RUST],
    wall: [P.BRICKS, BRICK, C.SOIL],
    panel: [P.CORRUGATED, C.STEEL, C.RUST],
    ledge: ledge.catwalk(C.STEEL),
    timber: C.RUST,
    accent: C.FIRE,
    growth: prop.rock(C.RUST),
    hanging: prop.chain,
    props: [prop.cone, prop.valve(C.RUST), prop.tyres, prop.terminal(C.FIRE), prop.rock(C.IRON)],
    fittings: [prop.vent, prop.gauge, prop.notice(C.GOLD, 'WORK', 'OBEY', 'BAY 3')],
    furniture: units.ENGINES,
    murals: [mural.gears, mural.poster(C.BONE, 'WORK', 'OBEY', 'WRIGGLE')],
    relics: [...relic.SERVICES, relic.junction(C.FIRE)],
    landmarks: [big.cabinet(C.FIRE), big.silo(C.RUST, false)],
  },
  sewer: {
    ground: [P.COBBLES, MOSSY, C.OLIVE],
    lip: dripping(MINT),
    block: [P.BRICKS, BRICK, MOSSY],
    wall: [P.BRICKS, MOSSY, C.OLIVE],
    panel: [P.ASHLAR, SEA, SEA],
    ledge: ledge.catwalk(C.TAN),
    timber: C.RUST,
    accent: C.TOXIC,
    growth: prop.tuft(C.OLIVE),
    hanging: prop.vines(MINT),
    props: [prop.mushroom(C.CYAN), prop.bones, prop.valve(MOSSY), prop.tuft(C.OLIVE), prop.tyres],
    fittings: [prop.outfall, prop.growths(C.OLIVE), prop.gauge],
    furniture: units.ENGINES,
    murals: [mural.culvert, mural.graffiti('OOZE', 'YUCK')],
    relics: [relic.pipework, ...relic.FOSSILS],
    landmarks: [big.toadstool(C.CYAN), big.outflow],
  },
  office: {
    ground: [P.CIRCUITS, NAVY, C.CYAN],
    lip: edged(C.CYAN, C.CYAN[3], (x, depth) => depth === 4 && x % 16 < 11),
    block: [P.PANELS, C.STEEL, C.PINK],
    wall: [P.PANELS, C.PURPLE, C.CYAN],
    panel: [P.BOARDS, NAVY, NAVY],
    ledge: ledge.shelf(C.SNOW, C.CYAN),
    timber: C.STEEL,
    accent: C.CYAN,
    growth: prop.tuft(C.GRASS),
    hanging: prop.cables(C.CYAN),
    props: [prop.potPlant, prop.terminal(C.CYAN), prop.chair],
    fittings: [prop.chart(C.TOXIC), prop.vent, prop.notice(C.CYAN, 'SLIME', 'SELL', 'SMILE')],
    furniture: units.COMPUTERS,
    murals: [mural.display(C.TOXIC), mural.poster(C.SNOW, 'SYNERGY', 'OUR BOSS')],
    relics: [...relic.SERVICES, relic.junction(C.CYAN)],
    landmarks: [big.cabinet(C.CYAN), big.hoarding(C.CYAN, 'CYBER', 'SLIME')],
  },
  airship: {
    ground: [P.PLANKS, C.RUST, C.GOLD],
    lip: edged(C.GOLD, C.GOLD[3], (x, depth) => depth === 4 && x % 8 === 0),
    block: [P.HULL, C.BONE, C.TAN],
    wall: [P.BOARDS, C.SOIL, C.SOIL],
    panel: [P.CANVAS, C.BONE, C.TAN],
    ledge: ledge.planks(C.TAN),
    timber: C.TAN,
    accent: C.GOLD,
    growth: prop.bush(C.SNOW),
    hanging: prop.cables(C.TAN),
    props: [prop.funnel, prop.bollard, prop.lifebelt, prop.sandbags],
    fittings: [prop.porthole, prop.gauge, prop.banner(C.RED)],
    furniture: units.ENGINES,
    murals: [mural.gears, mural.poster(C.BONE, 'WANTED')],
    relics: relic.SERVICES,
    landmarks: [big.helm, big.sail],
  },
  reactor: {
    ground: [P.ASHLAR, CONCRETE, CONCRETE],
    lip: edged(C.GOLD, C.INK, (x, depth) => (x - depth + 8) % 12 < 6),
    block: [P.PLATES, C.OLIVE, C.GOLD],
    wall: [P.HULL, C.OLIVE, C.TOXIC],
    panel: [P.PANELS, MOSSY, C.TOXIC],
    ledge: ledge.catwalk(C.STEEL),
    timber: C.STEEL,
    accent: C.TOXIC,
    growth: prop.shards(C.TOXIC),
    hanging: prop.cables(C.TOXIC),
    props: [prop.valve(C.STEEL), prop.terminal(C.TOXIC), prop.cone, prop.mushroom(C.TOXIC)],
    fittings: [(pen) => trefoil(pen, 0, 0, 9), prop.gauge, prop.vent, prop.notice(C.GOLD, 'CORE', 'HOT')],
    furniture: units.COMPUTERS,
    murals: [mural.display(C.TOXIC), mural.culvert, (pen) => trefoil(pen, 0, 0, 24)],
    relics: [...relic.SERVICES, relic.junction(C.TOXIC), relic.dudShell],
    landmarks: [big.cabinet(C.TOXIC), big.silo(CONCRETE, true)],
  },
  lair: {
    ground: [P.BOULDERS, BASALT, BASALT],
    lip: ragged(C.PURPLE),
    block: [P.CIRCUITS, C.IRON, C.PINK],
    wall: [P.ASHLAR, BASALT, BASALT],
    panel: [P.CIRCUITS, NAVY, C.PINK],
    ledge: ledge.slabs(CONCRETE),
    timber: CONCRETE,
    accent: C.PINK,
    growth: prop.shards(C.PINK),
    hanging: prop.chain,
    props: [prop.candles, prop.bones, prop.shards(C.PURPLE), prop.flasks],
    fittings: [prop.banner(C.RED), prop.chart(C.PINK)],
    furniture: units.STUDY,
    murals: [mural.roseWindow, mural.alcove(BASALT, big.coil), mural.poster(C.BONE, 'MINE', 'TARGET')],
    relics: [...relic.FOSSILS, relic.geode(C.PINK)],
    landmarks: [big.coil, big.specimen(C.PINK)],
  },
  stomach: {
    ground: [P.CELLS, MEAT, C.PURPLE],
    lip: dripping(C.FLESH),
    block: [P.COBBLES, C.BONE, C.TAN],
    wall: [P.SINEW, MEAT, C.PURPLE],
    panel: [P.CELLS, C.PURPLE, MEAT],
    ledge: ledge.backbone,
    timber: C.BONE,
    accent: C.TOXIC,
    growth: prop.feelers(C.FLESH),
    hanging: prop.icicles(C.FLESH),
    props: [prop.feelers(C.FLESH), prop.bones, prop.bush(MEAT), prop.feelers(C.PURPLE)],
    fittings: [prop.growths(C.FLESH), prop.growths(C.GOLD)],
    furniture: units.ORGANS,
    murals: [mural.branches(C.RED), mural.branches(C.BLUE)],
    relics: [relic.fossilFish, relic.oldBoot],
    landmarks: [big.toadstool(C.PURPLE), big.fishBones],
  },
  carnival: {
    ground: [P.HARLEQUIN, C.RED, C.RUST],
    lip: edged(C.BLUE, C.GOLD[3], (x, depth) => depth < 5 && x % 8 < 2),
    block: [P.PLANKS, C.GOLD, C.RED],
    wall: [P.CANVAS, C.PURPLE, C.PINK],
    panel: [P.BOARDS, C.CYAN, C.CYAN],
    ledge: ledge.candyStripes,
    timber: C.GOLD,
    accent: C.GOLD,
    growth: prop.tuft(C.GOLD),
    hanging: prop.bunting,
    props: [prop.balloons, prop.drum, prop.tuft(C.GOLD), prop.bin],
    fittings: [prop.notice(C.GOLD, 'FUN', 'RIDES', 'PRIZES'), prop.banner(C.CYAN)],
    furniture: units.STORES,
    murals: [mural.clown, mural.poster(C.GOLD, 'ALIVE!', 'SEE IT!')],
    relics: [relic.oldBoot, ...relic.FOSSILS],
    landmarks: [big.booth, big.bigTop],
  },
  lab: {
    ground: [P.PLATES, CLINIC, C.BLUE],
    lip: edged(C.SNOW, C.BLUE[2], () => true),
    block: [P.PLATES, C.BLUE, C.STEEL],
    wall: [P.PANELS, C.BLUE, C.CYAN],
    panel: [P.TILING, SEA, C.CYAN],
    ledge: ledge.shelf(C.SNOW, C.TOXIC),
    timber: C.STEEL,
    accent: C.CYAN,
    growth: prop.feelers(C.TOXIC),
    hanging: prop.cables(C.RED),
    props: [prop.flasks, prop.terminal(C.TOXIC), prop.valve(CLINIC)],
    fittings: [prop.chart(C.CYAN), prop.vent, prop.notice(C.SNOW, 'LAB 9', 'TEST')],
    furniture: units.STUDY,
    murals: [mural.display(C.CYAN), mural.seaWindow, mural.poster(C.SNOW, 'SAMPLE')],
    relics: [...relic.SERVICES, relic.junction(C.CYAN)],
    landmarks: [big.coil, big.specimen(C.CYAN)],
  },
  desert: {
    ground: [P.STRATA, C.TAN, C.TAN],
    lip: drifted(SAND),
    block: [P.GLYPHS, SAND, C.RUST],
    wall: [P.ASHLAR, C.TAN, C.TAN],
    panel: [P.GLYPHS, C.RUST, C.GOLD],
    ledge: ledge.slabs(SAND),
    timber: SAND,
    accent: C.FIRE,
    growth: prop.tuft(C.OLIVE),
    hanging: prop.vines(C.OLIVE),
    props: [prop.cactus, prop.urn, prop.bones, prop.rock(C.TAN)],
    fittings: [prop.banner(C.BLUE)],
    furniture: units.TOMBS,
    murals: [mural.wingedSun, mural.alcove(C.TAN, big.obelisk)],
    relics: [...relic.FOSSILS, relic.geode(C.GOLD)],
    landmarks: [big.obelisk, big.pharaoh],
  },
  iceCave: {
    ground: [P.BOULDERS, GLACIER, GLACIER],
    lip: drifted(C.SNOW),
    block: [P.BRICKS, C.SNOW, GLACIER],
    wall: [P.FACETS, GLACIER, NAVY],
    panel: [P.PLANKS, C.SOIL, C.STEEL],
    ledge: ledge.frozen,
    timber: C.SNOW,
    accent: C.CYAN,
    growth: prop.shards(C.SNOW),
    hanging: prop.icicles(C.SNOW),
    props: [prop.shards(C.CYAN), prop.bush(C.SNOW), prop.rock(GLACIER)],
    fittings: [prop.growths(C.SNOW), prop.bones],
    furniture: units.STORES,
    murals: relic.FOSSILS.map(mural.iceBlock),
    relics: [...relic.FOSSILS, relic.geode(C.CYAN)],
    landmarks: [big.fir(C.SNOW), big.greatCrystal],
  },
  battleground: {
    ground: [P.RUBBLE, MUD, CONCRETE],
    lip: ragged(C.OLIVE),
    block: [P.ASHLAR, CONCRETE, CONCRETE],
    wall: [P.PLANKS, MUD, C.STEEL],
    panel: [P.CORRUGATED, C.OLIVE, C.RUST],
    ledge: ledge.planks(C.TAN),
    timber: C.TAN,
    accent: C.FIRE,
    growth: prop.tuft(C.OLIVE),
    hanging: prop.vines(C.OLIVE),
    props: [prop.sandbags, prop.tankTrap, prop.bones, prop.tuft(C.OLIVE), prop.rock(CONCRETE)],
    fittings: [prop.banner(C.OLIVE), prop.notice(C.BONE, 'RESIST', 'DIG IN')],
    furniture: units.BARRACKS,
    murals: [mural.poster(C.BONE, 'WANTED', 'ENEMY'), mural.graffiti('WROM', 'RISE')],
    relics: [relic.dudShell, ...relic.FOSSILS],
    landmarks: [big.deadTree, big.watchtower],
  },
  submarine: {
    ground: [P.HULL, SEA, C.RUST],
    lip: edged(C.RUST, C.IRON[0], (x) => x % 4 === 0),
    block: [P.HULL, BRASS, C.RUST],
    wall: [P.HULL, NAVY, C.RUST],
    panel: [P.CORRUGATED, SEA, C.RUST],
    ledge: ledge.catwalk(C.STEEL),
    timber: C.STEEL,
    accent: C.RED,
    growth: prop.feelers(C.PINK),
    hanging: prop.vines(C.GRASS),
    props: [prop.bollard, prop.valve(C.GOLD), prop.lifebelt, prop.terminal(C.TOXIC)],
    fittings: [prop.porthole, prop.gauge, prop.porthole, prop.notice(C.RED, 'DIVE', 'DOCK 2')],
    furniture: units.BRIDGE,
    murals: [mural.seaWindow, mural.display(C.TOXIC)],
    relics: [...relic.SERVICES, relic.junction(C.RED)],
    landmarks: [big.anchor, big.missiles],
  },
  hospital: {
    ground: [P.TILING, CLINIC, MINT],
    lip: edged(MINT, C.SNOW[3], (x) => x % 16 < 8),
    block: [P.PANELS, C.BONE, C.RED],
    wall: [P.TILING, MINT, CLINIC],
    panel: [P.CANVAS, CLINIC, MINT],
    ledge: ledge.shelf(C.SNOW, C.RED),
    timber: CLINIC,
    accent: MINT,
    growth: prop.tuft(C.GRASS),
    hanging: prop.cables(C.RED),
    props: [prop.drip, prop.trolley, prop.potPlant, prop.terminal(C.RED)],
    fittings: [prop.chart(C.TOXIC), prop.notice(C.SNOW, 'QUIET', 'WARD 4', 'X-RAY'), prop.vent],
    furniture: units.SURGERY,
    murals: [mural.display(C.TOXIC), mural.poster(C.SNOW, 'SAY AAH', 'SEEN IT?')],
    relics: [...relic.SERVICES, relic.junction(MINT)],
    landmarks: [big.screen, big.theatre],
  },
  city: {
    ground: [P.BRICKS, BRICK, CONCRETE],
    lip: edged(CONCRETE, CONCRETE[0], (x) => x % 24 === 0),
    block: [P.ASHLAR, CONCRETE, CONCRETE],
    wall: [P.BRICKS, NAVY, BASALT],
    panel: [P.CORRUGATED, CONCRETE, C.RUST],
    ledge: ledge.catwalk(C.STEEL),
    timber: C.STEEL,
    accent: C.GOLD,
    growth: prop.tuft(C.OLIVE),
    hanging: prop.cables(C.STEEL),
    props: [prop.hydrant, prop.bin, prop.streetLamp, prop.cone, prop.tyres],
    fittings: [prop.notice(C.PINK, 'BAR', 'MOTEL', 'EAT'), prop.vent, prop.notice(C.CYAN, 'OPEN', 'PAWN')],
    furniture: units.BARRACKS,
    murals: [mural.graffiti('PUNK', 'DIRT', 'WORM'), mural.poster(C.BONE, 'WANTED', 'VOTE')],
    relics: [relic.pipework, relic.oldBoot, ...relic.FOSSILS],
    landmarks: [big.phoneBox, big.hoarding(C.PINK, 'EAT', 'DIRT')],
  },
};
