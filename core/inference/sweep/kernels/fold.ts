import { add, type Int, multiply, multiplyAdd, type Pair, pairOf, plus, subtract, swap, twice } from './assembler.ts';
import { dot, type Kernel, kernel, type KernelBody } from './kernel.ts';

/** Besides one on the lane bit. More would not fit in the processor's registers. */
export const LINKS_PER_PASS = 3;

/**
 * Places in `shares`, after the strengths of the links in `linkBits`: the strengths of the link on the lane bit and of
 * the link whose finding closes, and the chances that the condition is present and absent.
 */
export const [LANE, CLOSING, YES, NO] = [3, 4, 5, 6];

/** The links of one pass. */
interface Pass {
  readonly links: number;
  readonly hasLane: boolean;
}

/** Visits `from` with the links applied: each moves its strength's share of an entry to the entry with its bit set. */
function eachCaused(
  body: KernelBody,
  { links, hasLane }: Pass,
  isBackward: boolean,
  visit: (corners: Int[], values: Pair[]) => void,
): void {
  const bits = Array.from({ length: links }, (_, link) => body.linkBit(link));
  const hits = bits.map((_, link) => body.share(link));
  const misses = hits.map((hit) => body.pair(subtract(twice(1), hit)));
  const laneHit = body.share(LANE);
  const stay = body.pair(pairOf(subtract(twice(1), laneHit), twice(1)));
  const cross = body.pair(isBackward ? pairOf(laneHit, twice(0)) : pairOf(twice(0), laneHit));
  body.eachCube({ bits }, (corners) => {
    const values = corners.map((corner) => body.read(body.from, corner));
    if (hasLane) for (const value of values) body.set(value, dot([stay, cross], [value, swap(value)]));
    hits.forEach((hit, link) =>
      values.forEach((clear, corner) => {
        if (corner & (1 << link)) return;
        const caused = values[corner | (1 << link)];
        if (!isBackward) body.set(caused, multiplyAdd(hit, clear, caused));
        body.set(clear, isBackward ? dot([misses[link], hit], [clear, caused]) : multiply(misses[link], clear));
      }),
    );
    visit(corners, values);
  });
}

/** A pass that is not the condition's last. */
export const [cause, causeBack] = [false, true].map((isBackward) =>
  kernel((body) =>
    eachCaused(body, { links: LINKS_PER_PASS, hasLane: false }, isBackward, (corners, values) =>
      corners.forEach((corner, index) => body.write(body.to, corner, values[index])),
    ),
  ),
);

/** A condition's last pass, in a variant for each count of links: at 2 × (links − 1), and one further with the lane's. */
function lastPasses(write: (body: KernelBody, pass: Pass, chances: Pair[]) => void): Kernel[] {
  return Array.from({ length: 2 * LINKS_PER_PASS }, (_, variant) =>
    kernel((body) =>
      write(body, { links: 1 + (variant >> 1), hasLane: variant % 2 === 1 }, [body.share(NO), body.share(YES)]),
    ),
  );
}

/** Mixes the result with `base`, the table without the condition. */
export const mix = lastPasses((body, pass, chances) =>
  eachCaused(body, pass, false, (corners, values) =>
    corners.forEach((corner, index) =>
      body.write(body.to, corner, dot(chances, [body.read(body.base, corner), values[index]])),
    ),
  ),
);

/**
 * Takes the weights in `to` back. Sums: the chance of the evidence without the condition, and with it.
 * With `isClosing`, `base` and the new weights are twice the size, as they still have the bit of the finding that closes.
 */
function mixBackward(isClosing: boolean): Kernel[] {
  return lastPasses((body, pass, chances) => {
    const [without, given] = [body.pair(twice(0)), body.pair(twice(0))];
    const [upperBase, upperTo] = [body.base, body.to].map((at) => (isClosing ? body.int(plus(at, body.size)) : at));
    const closing = body.share(CLOSING);
    const closes = body.pair(multiply(closing, chances[1]));
    eachCaused(body, pass, true, (corners, values) => {
      // Summed for each cube first, so that the next one need not wait for these additions.
      let parts: Pair[] = [];
      corners.forEach((corner, index) => {
        const weights = [body.read(body.to, corner), values[index]];
        const upper = body.read(upperBase, corner);
        const entries = [upper, isClosing ? multiplyAdd(closing, body.read(body.base, corner), upper) : upper];
        parts = entries.map((entry, state) =>
          body.pair(index > 0 ? multiplyAdd(entry, weights[state], parts[state]) : multiply(entry, weights[state])),
        );
        body.write(upperTo, corner, dot(chances, weights));
        if (isClosing) body.write(body.to, corner, multiply(closes, values[index]));
      });
      [without, given].forEach((sum, state) => body.set(sum, add(sum, parts[state])));
    });
    body.leaveSums(without, given);
  });
}

export const mixBack = mixBackward(false);
export const closingMixBack = mixBackward(true);

/** Applies the link whose finding closes, and keeps only the caused half: `base`, plus a share of the other half. */
export const causeAndClose = kernel((body) => {
  const strength = body.share(CLOSING);
  body.eachCube({}, ([index]) =>
    body.write(body.to, index, multiplyAdd(strength, body.read(body.from, index), body.read(body.base, index))),
  );
});
