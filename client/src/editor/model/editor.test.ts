import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import mangoKit from '../../games/mango/editor/kit.ts';
import wormKit from '../../games/worminator/editor/kit.ts';
import type { EditorKit } from '../kit.ts';
import { resize, THINGS } from './blocks.ts';
import { fitRows } from './draft.ts';
import { Editor } from './editor.ts';
import { beginStroke, type Modifiers } from './strokes.ts';

type Point = [x: number, y: number];
type Tool = Parameters<typeof beginStroke>[1];

const KITS: [string, EditorKit][] = [
  ['worminator', wormKit],
  ['mango', mangoKit],
];

function emptyLevel(): Editor {
  const size = { width: 16, height: 12 };
  const layers = Object.fromEntries(wormKit.layers.map(({ id, blank }) => [id, fitRows([], size, blank)]));
  return new Editor(wormKit, { ...wormKit.toDraft(wormKit.starter()), ...size, layers, things: [] });
}

function drag(
  editor: Editor,
  tool: Tool,
  [[x, y], ...rest]: [Point, ...Point[]],
  modifiers: Partial<Modifiers> = {},
): void {
  editor.pickTool(tool);
  const stroke = beginStroke(editor, tool, { x, y }, { isVariant: false, isErasing: false, ...modifiers });
  for (const [x, y] of rest) stroke({ x, y });
  editor.settle();
}

function put(editor: Editor, kind: string, point: Point, details = {}): void {
  editor.pickLayer(THINGS, { thing: { kind, x: 0, y: 0, ...details } });
  drag(editor, 'brush', [point]);
}

/** The top left corner of a layer, a word for each row. */
function corner({ state }: Editor, layer = 'physics'): string | undefined {
  return state.draft.layers[layer]
    ?.slice(0, 4)
    .map((row) => row.slice(0, 6))
    .join(' ');
}

/** A level may leave out the empty cells at the end of a row, and the empty rows at the end of a layer. */
function unpadded(level: unknown): object {
  const { layers = {}, ...rest } = level as { layers?: Record<string, string[]> };
  const trimmed = (rows: string[]) =>
    rows
      .map((row) => row.replace(/\.+$/, ''))
      .join('\n')
      .trimEnd();
  return { ...rest, layers: Object.fromEntries(Object.entries(layers).map(([id, rows]) => [id, trimmed(rows)])) };
}

const problemsOf = ({ kit, state }: Editor) => kit.findProblems(state.draft);

describe('tools', () => {
  test('a fast brush leaves no gap, and is undone as one', () => {
    const editor = emptyLevel();
    drag(editor, 'brush', [
      [0, 0],
      [3, 3],
      [-5, 3],
    ]);
    expect(corner(editor)).toBe('#..... .#.... ..#... ####..');
    editor.undo();
    expect(corner(editor)).toBe('...... ...... ...... ......');
  });

  test('a rectangle follows the pointer back, and a fill stays inside a hollow one', () => {
    const editor = emptyLevel();
    drag(
      editor,
      'rectangle',
      [
        [0, 0],
        [9, 9],
        [4, 3],
      ],
      { isVariant: true },
    );
    editor.pickSymbol('physics', '~');
    drag(editor, 'fill', [[2, 1]]);
    expect(corner(editor)).toBe('#####. #~~~#. #~~~#. #####.');
  });

  test('the eraser takes a thing first, and then the chosen layer alone', () => {
    const editor = emptyLevel();
    editor.pickSymbol('background', '#');
    drag(editor, 'rectangle', [
      [0, 0],
      [2, 0],
    ]);
    put(editor, 'doughnuts', [1, 0]);
    editor.pickSymbol('physics', '=');
    drag(editor, 'rectangle', [
      [0, 0],
      [2, 0],
    ]);
    drag(editor, 'eraser', [[1, 0]]);
    expect([editor.state.draft.things, corner(editor)?.slice(0, 3)]).toEqual([[], '===']);
    drag(editor, 'eraser', [[1, 0]]);
    expect([corner(editor)?.slice(0, 3), corner(editor, 'background')?.slice(0, 3)]).toEqual(['=.=', '###']);
  });

  test('a copy holds the layers that are shown and the things, but not the start', () => {
    const editor = emptyLevel();
    drag(editor, 'brush', [
      [0, 2],
      [1, 2],
    ]);
    editor.pickSymbol('effects', 'd');
    drag(editor, 'brush', [[0, 2]]);
    put(editor, 'start', [0, 1]);
    put(editor, 'health1', [2, 1]);
    editor.toggleLayer('effects');
    drag(editor, 'select', [
      [2, 2],
      [0, 0],
    ]);
    editor.copy();
    editor.paste();
    drag(editor, 'stamp', [[4, 2]]);
    expect([corner(editor), corner(editor, 'effects')]).toEqual([
      '...... ...... ##.... ...##.',
      '...... ...... d..... ......',
    ]);
    expect(editor.state.draft.things.map(({ kind, x, y }) => `${kind} ${x},${y}`)).toEqual([
      'start 0,0',
      'health1 2,1',
      'health1 5,2',
    ]);
  });

  test('a selection is moved with what stands in it', () => {
    const editor = emptyLevel();
    drag(editor, 'brush', [
      [0, 1],
      [1, 1],
    ]);
    put(editor, 'health1', [0, 0]);
    drag(editor, 'select', [
      [1, 1],
      [0, 0],
    ]);
    drag(editor, 'select', [
      [1, 1],
      [9, 9],
      [4, 2],
    ]);
    expect([corner(editor), editor.state.draft.things]).toEqual([
      '...... ...... ...##. ......',
      [{ kind: 'health1', x: 3, y: 1 }],
    ]);
  });

  test('a rectangle repeats a block as a pattern', () => {
    const editor = emptyLevel();
    editor.pickBlock({ width: 2, height: 2, layers: { physics: ['#.', '.='] }, things: [] });
    drag(editor, 'rectangle', [
      [1, 0],
      [5, 2],
    ]);
    expect(corner(editor)).toBe('.#.#.# ..=.=. .#.#.# ......');
  });

  test('the right button of the fill takes only the thing that it is pressed on, with a pattern in hand too', () => {
    const editor = emptyLevel();
    put(editor, 'health1', [0, 0]);
    put(editor, 'health2', [5, 5]);
    editor.pickBlock({ width: 1, height: 1, layers: { physics: ['#'] }, things: [] });
    drag(editor, 'fill', [[0, 0]], { isErasing: true });
    expect(editor.state.draft.things.map(({ kind }) => kind)).toEqual(['health2']);
  });

  test('resizing keeps the chosen corner, and drops only what is cut off', () => {
    const editor = emptyLevel();
    drag(editor, 'brush', [[0, 11]]);
    put(editor, 'health1', [15, 0]);
    put(editor, 'health2', [1, 10]);
    const resized = resize(wormKit, editor.state.draft, { width: 8, height: 20 }, { x: 0, y: 1 });
    expect([resized.layers.physics?.[19], resized.things]).toEqual(['#.......', [{ kind: 'health2', x: 1, y: 18 }]]);
  });

  test('an edit past a limit is refused, and changes nothing', () => {
    const editor = new Editor(mangoKit, mangoKit.toDraft(mangoKit.starter()));
    const refusals: string[] = [];
    editor.onRefusal = (message) => refusals.push(message);
    editor.pickLayer(THINGS, { thing: { kind: 'start', x: 0, y: 0, facing: 'east' } });
    drag(editor, 'rectangle', [
      [-1, -1],
      [5, 5],
    ]);
    expect([refusals, editor.state.past]).toEqual([['A maze holds at most 8 starts.'], []]);
  });
});

describe('problems', () => {
  test('in a level: no start, half a teleport and a door with no key, until each is mended', () => {
    const editor = emptyLevel();
    put(editor, 'exit', [14, 11]);
    put(editor, 'teleporter', [4, 11]);
    put(editor, 'redDoor', [8, 11]);
    expect(problemsOf(editor)).toEqual([
      { message: 'The level has no start.', at: null },
      { message: 'The teleporter leads nowhere.', at: [4, 10] },
      { message: 'The red door has no key.', at: [8, 9] },
    ]);
    put(editor, 'start', [0, 11]);
    put(editor, 'teleporter', [11, 11]);
    put(editor, 'redKey', [2, 11]);
    expect(problemsOf(editor)).toEqual([]);
  });

  test('a switch is linked to a door by clicking it', () => {
    const editor = new Editor(wormKit, wormKit.toDraft(wormKit.starter()));
    put(editor, 'blastDoor', [14, 16]);
    put(editor, 'switch', [12, 16]);
    expect(problemsOf(editor)).toHaveLength(1);
    editor.set({ isLinking: true });
    beginStroke(editor, 'brush', { x: 14, y: 15 }, { isVariant: false, isErasing: false });
    expect(problemsOf(editor)).toEqual([]);
  });

  test('in a maze: half a teleport, and a post that is walled in', () => {
    const editor = new Editor(mangoKit, mangoKit.toDraft(mangoKit.starter()));
    put(editor, 'gate', [3, 1], { pair: 1 });
    expect(problemsOf(editor)).toEqual([{ message: 'Teleport 1 needs two gates, and has 1.', at: [3, 1] }]);
    put(editor, 'gate', [4, 3], { pair: 1 });
    editor.pickSymbol('walls', '#');
    drag(editor, 'brush', [
      [10, 7],
      [11, 6],
    ]);
    expect(problemsOf(editor)).toContainEqual({ message: 'The winning post at (11, 7) is out of reach.', at: [11, 7] });
  });
});

describe.each(KITS)('the kit of %s', (id, kit) => {
  const game = findGame(id);

  test('starts from a level that can be finished', () => {
    expect(game.checkLevel?.(game.levelSchema.parse(kit.starter()))).toMatchObject({ beatable: true, problems: [] });
  });

  test('opens every built-in level, and gives back one that plays the same', () => {
    for (const { id: levelId } of game.levels) {
      const dealt = game.deal(select(game, { levelId }), 'seed');
      const level = kit.fromDeal?.(dealt) ?? dealt;
      const saved = kit.toLevel(kit.toDraft(level));
      expect(unpadded(game.levelSchema.parse(saved))).toEqual(unpadded(level));
    }
  });

  test('gives everything in its palette a name of its own', () => {
    const titles = kit.things.flatMap(({ entries }) => entries.map(kit.titleOf));
    expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
  });

  test('after any strokes the draft can be saved, and undo and redo retrace every step', () => {
    const point = fc.tuple(fc.integer({ min: -3, max: 20 }), fc.integer({ min: -3, max: 24 }));
    const choice = fc.oneof(
      fc
        .constantFrom(...kit.things.flatMap(({ entries }) => entries))
        .map((thing) => (editor: Editor) => editor.pickLayer(THINGS, { thing })),
      fc.constantFrom(...kit.blocks).map(
        ({ block }) =>
          (editor: Editor) =>
            editor.pickBlock(block),
      ),
      fc.constantFrom(...kit.layers).map((layer) => (editor: Editor) => editor.pickLayer(layer.id)),
      fc.constant((editor: Editor) => editor.copy() && editor.paste()),
    );
    const tool = fc.constantFrom<Tool>('brush', 'rectangle', 'fill', 'stamp', 'eraser', 'select', 'picker');
    const stroke = fc.tuple(
      choice,
      tool,
      point,
      point,
      fc.record({ isVariant: fc.boolean(), isErasing: fc.boolean() }),
    );
    fc.assert(
      fc.property(fc.array(stroke, { maxLength: 15 }), (strokes) => {
        const editor = new Editor(kit, kit.toDraft(kit.starter()));
        const steps = new Set([editor.state.draft]);
        for (const [choose, chosenTool, from, to, modifiers] of strokes) {
          choose(editor);
          drag(editor, chosenTool, [from, to], modifiers);
          steps.add(editor.state.draft);
        }
        expect(game.workshop?.draftSchema.safeParse(kit.toLevel(editor.state.draft)).error).toBeUndefined();
        problemsOf(editor);
        for (const step of [...steps].reverse()) {
          expect(editor.state.draft).toBe(step);
          editor.undo();
        }
        for (const step of steps) {
          expect(editor.state.draft).toBe(step);
          editor.redo();
        }
      }),
      { seed: 7, numRuns: 80 },
    );
  });
});

test('typing in a field is one step to undo, and a change of it a minute later is another', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const editor = emptyLevel();
  const original = editor.state.settled;
  const rename = (name: string, afterMs: number) => {
    vi.advanceTimersByTime(afterMs);
    editor.change({ ...original, facts: { ...original.facts, name } }, 'name');
  };
  for (const name of ['P', 'Pi', 'Pit']) rename(name, 900);
  rename('Pits', 60_000);
  editor.undo();
  expect(editor.state.settled.facts.name).toBe('Pit');
  editor.undo();
  expect(editor.state.settled).toBe(original);
});
