// What items and mishaps put round a creature, or in the air.
import { ICE, WHITE } from './colours.ts';
import { around, cutOut, drum, gem, hoop, type Model, model, part, TIPPED } from './shapes.ts';

export function ring(): Model {
  return part(hoop(1, 0.035), WHITE, { turn: TIPPED, isTinted: true, glows: true });
}

/** It lies on the floor ahead of a player, and points the way that they will turn. */
export function chevron(): Model {
  const outline = [
    [0.78, 0],
    [0.56, 0.18],
    [0.61, 0],
    [0.56, -0.18],
  ] as const;
  return part(cutOut(outline, 0.02), WHITE, { turn: TIPPED, glows: true, outline: 0.015 });
}

export function spark(): Model {
  return part(gem(1), WHITE, { isTinted: true, glows: true });
}

/** A rough crystal, with lesser ones round its foot. */
export function iceBlock(): Model {
  const facets = (solid: Model) => {
    const faceted = solid.toNonIndexed();
    faceted.computeVertexNormals();
    return faceted;
  };
  const shard = (angle: number, index: number) =>
    part(gem(0.16 + (index % 3) * 0.05), ICE, {
      at: [Math.cos(angle) * 0.38, 0.05, Math.sin(angle) * 0.38],
      turn: [0, -angle, -0.4],
      stretch: [0.45, 1.3, 0.45],
    });
  return model(
    part(facets(drum(0.37, 0.72, 6, 0.43)), '#2f6cae', { at: [0, 0.36, 0] }),
    part(facets(drum(0.43, 0.24, 6, 0.14)), '#5aa8e0', { at: [0, 0.84, 0] }),
    around(7, shard),
  );
}
