/**
 * Just enough of WebAssembly's binary format to write loops over pairs of doubles, which JavaScript cannot express.
 * An expression is the bytes that leave its value on the stack: an `Int` of 32 bits, or a `Pair` of two lanes.
 */
type Bytes = readonly number[];
export type Int = Bytes;
export type Pair = Bytes;

export interface Heap {
  readonly buffer: ArrayBuffer;
}

/** TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Heap;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { run: (...values: number[]) => void } };
};

const PAGE_BYTES = 2 ** 16;
const [INT, PAIR] = [0x7f, 0x7b];
const [LOOP, END, BRANCH_IF, GET, SET, NO_RESULT] = [0x03, 0x0b, 0x0d, 0x20, 0x21, 0x40];

/** LEB128 of a number that is not negative. Stopping below 64 makes it valid both as signed and as unsigned. */
function varint(value: number): Bytes {
  return value < 64 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];
}

const join = (...parts: Bytes[]): Bytes => ([] as Bytes).concat(...parts);

function operation(code: Bytes): (...operands: Bytes[]) => Bytes {
  return (...operands) => join(...operands, code);
}

const vector = (code: number): Bytes => [0xfd, ...varint(code)];

export const int = (value: number): Int => [0x41, ...varint(value)];
export const plus = operation([0x6a]);
export const minus = operation([0x6b]);
export const and = operation([0x71]);
export const or = operation([0x72]);
export const shiftLeft = operation([0x74]);
export const not = (value: Int): Int => minus(minus(int(0), int(1)), value);
const isBelow = operation([0x49]);

export const add = operation(vector(0xf0));
export const subtract = operation(vector(0xf1));
export const multiply = operation(vector(0xf2));
/** a·b + c, with one rounding where the processor can. */
export const multiplyAdd = operation(vector(0x107));

export function twice(value: number): Pair {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, value, true);
  const lane = [...new Uint8Array(bytes.buffer)];
  return [...vector(0x0c), ...lane, ...lane];
}

function shuffle(...lanes: number[]): (a: Pair, b: Pair) => Pair {
  const places = lanes.flatMap((lane) => Array.from({ length: 8 }, (_, byte) => 8 * lane + byte));
  return operation([...vector(0x0d), ...places]);
}

/** The low lane of the first and the high lane of the second. */
export const pairOf = shuffle(0, 3);
export const swap = (value: Pair): Pair => shuffle(1, 0)(value, value);
export const total = (value: Pair): Pair => add(value, swap(value));

/** Addresses count bytes. `offset` is added to them at no cost. */
export const loadInt = (at: Int, offset: number): Int => [...at, 0x28, 0, ...varint(offset)];
export const load = (at: Int, offset: number): Pair => [...at, ...vector(0x00), 0, ...varint(offset)];
export const loadTwice = (at: Int, offset: number): Pair => [...at, ...vector(0x0a), 0, ...varint(offset)];

/** The statements of one function, whose parameters are all `Int`. */
export class Body {
  readonly parameters: readonly Int[];
  private readonly types: number[] = [];
  private readonly code: number[] = [];

  constructor(parameterCount: number) {
    this.parameters = Array.from({ length: parameterCount }, (_, index) => [GET, index]);
  }

  /** These two compute a value now, and give the variable that holds it. */
  int(value: Int): Int {
    return this.variable(INT, value);
  }

  pair(value: Pair): Pair {
    return this.variable(PAIR, value);
  }

  set(variable: Bytes, value: Bytes): void {
    this.code.push(...value, SET, ...variable.slice(1));
  }

  store(at: Int, offset: number, value: Pair): void {
    this.code.push(...at, ...value, ...vector(0x0b), 0, ...varint(offset));
  }

  storeLowLane(at: Int, offset: number, value: Pair): void {
    this.code.push(...at, ...value, ...vector(0x5b), 0, ...varint(offset), 0);
  }

  /** do { statements } while (counter < end) */
  repeat(counter: Int, end: Int, statements: () => void): void {
    this.code.push(LOOP, NO_RESULT);
    statements();
    this.code.push(...isBelow(counter, end), BRANCH_IF, 0, END);
  }

  bytes(): Bytes {
    return sized([...list(this.types.map((type) => [1, type])), ...this.code, END]);
  }

  private variable(type: number, value: Bytes): Bytes {
    const variable = [GET, ...varint(this.parameters.length + this.types.push(type) - 1)];
    this.set(variable, value);
    return variable;
  }
}

const sized = (bytes: Bytes): Bytes => [...varint(bytes.length), ...bytes];
const list = (items: readonly Bytes[]): Bytes => [...varint(items.length), ...join(...items)];
const name = (text: string): Bytes => list(Array.from(text, (letter) => [letter.charCodeAt(0)]));
const section = (id: number, ...items: Bytes[]): Bytes => [id, ...sized(list(items))];

export function createHeap(bytes: number): Heap {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}

/** Compiles a module that imports `memory` and exports the one function. */
export function assemble(body: Body, memory: Heap): (...values: number[]) => void {
  const bytes = [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [0x60, ...list(body.parameters.map(() => [INT])), 0]),
    section(2, [...name('host'), ...name('memory'), 2, 0, 0]),
    section(3, [0]),
    section(7, [...name('run'), 0, 0]),
    section(10, body.bytes()),
  ];
  const module = new WebAssembly.Module(new Uint8Array(join(...bytes)));
  return new WebAssembly.Instance(module, { host: { memory } }).exports.run;
}
