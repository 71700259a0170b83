import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { turnBetween, wrapAngle } from './angles.ts';
import { BUTTON_LIMIT, type Controls, type Input, idleControls, type TimedInput } from './input.ts';
import { Refusal } from './refusal.ts';

// One format serves replays and both directions of the wire. Each input starts with a byte that holds its seat
// (3 bits), its shape (3) and the time since the last input (2). Whatever else it needs follows as varints.
// Controls are written as changes from that seat's last, so a turn of the mouse costs two bytes.

const Shape = { Aim: 0, Buttons: 1, ButtonsAndAim: 2, Action: 3, Join: 4, Leave: 5, TimeOut: 6 } as const;
const AUTHORITY_SHAPES = { join: Shape.Join, leave: Shape.Leave, timeOut: Shape.TimeOut } as const;
const SHAPE_SHIFT = 3;
const GAP_SHIFT = 6;
/** In the header, this gap means that the real one follows. */
const LONG_GAP = 3;
const THREE_BITS = 0b111;

const copyControls = ({ held, pressed, aim }: Controls): Controls => ({ held, pressed, aim });

/** It keeps its buffer, which costs more to make than a few inputs do to write. */
export function emptyEncoder(encoder: encoding.Encoder): void {
  encoder.bufs.length = 0;
  encoder.cpos = 0;
}

export class InputWriter {
  private readonly encoder = encoding.createEncoder();
  private lastControls: Controls[] = [];
  private lastAt = 0;

  /** Inputs must come in order of time, none before `startAt`. The reader needs the same two arguments. */
  constructor(startAt = 0, startControls: readonly Controls[] = []) {
    this.restart(startAt, startControls);
  }

  /** Makes it as a new one would be. */
  restart(startAt: number, startControls: readonly Controls[]): void {
    emptyEncoder(this.encoder);
    this.lastAt = startAt;
    this.lastControls = startControls.map(copyControls);
  }

  write({ at, seat, input }: TimedInput): void {
    if (input.kind === 'controls') {
      this.writeControls(at, seat, input);
    } else if (input.kind === 'action') {
      this.writeHeader(at, seat, Shape.Action);
      encoding.writeVarUint(this.encoder, input.action);
      encoding.writeVarUint(this.encoder, input.value);
    } else {
      this.writeHeader(at, seat, AUTHORITY_SHAPES[input.kind]);
    }
  }

  bytes(): Uint8Array {
    return encoding.toUint8Array(this.encoder);
  }

  private writeControls(at: number, seat: number, { held, pressed, aim }: Controls): void {
    const last = this.lastControls[seat] ?? idleControls();
    const turn = turnBetween(last.aim, aim);
    const hasButtons = held !== last.held || pressed !== 0;
    const shape = hasButtons ? (turn === 0 ? Shape.Buttons : Shape.ButtonsAndAim) : Shape.Aim;
    this.writeHeader(at, seat, shape);
    if (shape !== Shape.Aim) {
      encoding.writeVarUint(this.encoder, held);
      encoding.writeVarUint(this.encoder, pressed);
    }
    if (shape !== Shape.Buttons) encoding.writeVarInt(this.encoder, turn);
    this.lastControls[seat] = { held, pressed, aim };
  }

  private writeHeader(at: number, seat: number, shape: number): void {
    const gap = at - this.lastAt;
    encoding.writeUint8(this.encoder, seat | (shape << SHAPE_SHIFT) | (Math.min(gap, LONG_GAP) << GAP_SHIFT));
    if (gap >= LONG_GAP) encoding.writeVarUint(this.encoder, gap);
    this.lastAt = at;
  }
}

export function writeInputs(inputs: Iterable<TimedInput>, startAt = 0): Uint8Array {
  const writer = new InputWriter(startAt);
  for (const input of inputs) writer.write(input);
  return writer.bytes();
}

export class InputReader {
  private readonly decoder: decoding.Decoder;
  private readonly lastControls: Controls[];
  private lastAt: number;

  constructor(bytes: Uint8Array, startAt = 0, startControls: readonly Controls[] = []) {
    this.decoder = decoding.createDecoder(bytes);
    this.lastAt = startAt;
    this.lastControls = startControls.map(copyControls);
  }

  get hasMore(): boolean {
    return decoding.hasContent(this.decoder);
  }

  /** Throws a `Refusal` on reaching bytes that no writer could have made. */
  read(): TimedInput {
    const { decoder, lastControls } = this;
    const header = decoding.readUint8(decoder);
    const seat = header & THREE_BITS;
    const gap = header >> GAP_SHIFT;
    this.lastAt += gap === LONG_GAP ? readNumber(decoder) : gap;
    const input = readInput(decoder, (header >> SHAPE_SHIFT) & THREE_BITS, lastControls[seat] ?? idleControls());
    if (input.kind === 'controls') lastControls[seat] = input;
    return { at: this.lastAt, seat, input };
  }
}

export function* readInputs(...source: ConstructorParameters<typeof InputReader>): Generator<TimedInput> {
  for (const reader = new InputReader(...source); reader.hasMore; ) yield reader.read();
}

function readInput(decoder: decoding.Decoder, shape: number, last: Controls): Input {
  switch (shape) {
    case Shape.Aim:
    case Shape.Buttons:
    case Shape.ButtonsAndAim: {
      const held = shape === Shape.Aim ? last.held : readNumber(decoder);
      const pressed = shape === Shape.Aim ? 0 : readNumber(decoder);
      const turn = shape === Shape.Buttons ? 0 : readNumber(decoder, decoding.readVarInt);
      return { kind: 'controls', held, pressed, aim: wrapAngle(last.aim + turn) };
    }
    case Shape.Action:
      return { kind: 'action', action: readNumber(decoder), value: readNumber(decoder) };
    case Shape.Join:
      return { kind: 'join' };
    case Shape.Leave:
      return { kind: 'leave' };
    case Shape.TimeOut:
      return { kind: 'timeOut' };
    default:
      throw new Refusal('An input is of an unknown kind.');
  }
}

/** Reads a varint that fits 30 bits, as every number in an input or in a message's header does. */
export function readNumber(decoder: decoding.Decoder, read = decoding.readVarUint): number {
  try {
    const value = read(decoder);
    if (Math.abs(value) < BUTTON_LIMIT && decoder.pos <= decoder.arr.length) return value;
  } catch {
    // The library's own words for the same two faults are no use to a player.
  }
  throw new Refusal('A number in the inputs is cut short or too large.');
}
