// Frees the module's memory, so that no user has to.
//
// A finalizer alone is not enough: it never runs within a synchronous loop, and the collector does not feel the module's
// memory. So only so much stays in the module. The rest is moved out into plain data, which is collected as any is, and is
// moved back if it is used again.

const MOST_RESIDENT_BYTES = 256 << 20;
/** What even a tiny object takes. */
const LEAST_BYTES = 2048;

interface Freeable {
  free(): void;
}

/** Copies an object out of the module, and gives what makes it again. */
type MoveOut<T> = (native: T) => () => T;

/** The resident ones, the longest unused first. */
const slots = new Set<Slot<Freeable>>();
let residentBytes = 0;
let newest: unknown;
const finalizer = new FinalizationRegistry<Slot<Freeable>>((slot) => slot.release());

class Slot<T extends Freeable> {
  #native: T | undefined;
  #moveIn: (() => T) | undefined;
  readonly #bytes: number;
  readonly #moveOut: (native: Freeable) => () => T;

  constructor(native: T, bytes: number, moveOut: MoveOut<T>) {
    this.#bytes = bytes + LEAST_BYTES;
    this.#moveOut = moveOut as (native: Freeable) => () => T;
    this.#admit(native);
  }

  get(): T {
    if (this.#native === undefined) return this.#admit((this.#moveIn as () => T)());
    if (newest !== this) {
      slots.delete(this);
      slots.add(this);
      newest = this;
    }
    return this.#native;
  }

  #admit(native: T): T {
    this.#native = native;
    this.#moveIn = undefined;
    slots.add(this);
    newest = this;
    residentBytes += this.#bytes;
    return native;
  }

  evict(): void {
    if (this.#native !== undefined) this.#moveIn = this.#moveOut(this.#native);
    this.release();
  }

  release(): void {
    if (slots.delete(this)) residentBytes -= this.#bytes;
    this.#native?.free();
    this.#native = undefined;
  }
}

/** The last few are never moved out, so that a large world and its answers do not displace each other. */
const LEAST_RESIDENTS = 4;

/** An object in the module. What `get` gives may be used only until another lease is made. */
export class Lease<T extends Freeable> {
  readonly #slot: Slot<T>;

  constructor(native: T, bytes: number, moveOut: MoveOut<T>) {
    this.#slot = new Slot(native, bytes, moveOut);
    finalizer.register(this, this.#slot);
    if (residentBytes > MOST_RESIDENT_BYTES) makeRoom();
  }

  get(): T {
    return this.#slot.get();
  }
}

/** It clears a good share at once, since a set is slow to give its first item after many have been deleted. */
function makeRoom(): void {
  for (const slot of slots) {
    if (residentBytes <= MOST_RESIDENT_BYTES * 0.75 || slots.size <= LEAST_RESIDENTS) break;
    slot.evict();
  }
}

/** Frees an object of the module once `work` is done with it. */
export function using<T extends Freeable, R>(native: T, work: (native: T) => R): R {
  try {
    return work(native);
  } finally {
    native.free();
  }
}
