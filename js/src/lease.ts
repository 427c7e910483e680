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

/** One stay in the module. */
class Slot<T extends Freeable> {
  /** Set once the stay is over. */
  moveIn: (() => T) | undefined;

  constructor(
    readonly native: T,
    readonly bytes: number,
    readonly moveOut: (native: Freeable) => () => T,
  ) {
    slots.add(this);
    newest = this;
    residentBytes += bytes;
  }

  touch(): void {
    if (newest === this) return;
    slots.delete(this);
    slots.add(this);
    newest = this;
  }

  evict(): void {
    this.moveIn = this.moveOut(this.native);
    // Or the finalizer would hold the copy until it runs.
    finalizer.unregister(this);
    this.release();
  }

  release(): void {
    slots.delete(this);
    residentBytes -= this.bytes;
    this.native.free();
  }
}

/** The last few are never moved out, so that a large world and its answers do not displace each other. */
const LEAST_RESIDENTS = 4;

/** An object in the module. What `get` gives may be used only until another lease is made. */
export class Lease<T extends Freeable> {
  #slot: Slot<T>;

  constructor(native: T, bytes: number, moveOut: MoveOut<T>) {
    this.#slot = this.#admit(native, bytes + LEAST_BYTES, moveOut as Slot<T>["moveOut"]);
    if (residentBytes > MOST_RESIDENT_BYTES) makeRoom();
  }

  #admit(native: T, bytes: number, moveOut: Slot<T>["moveOut"]): Slot<T> {
    const slot = new Slot(native, bytes, moveOut);
    finalizer.register(this, slot, slot);
    return slot;
  }

  get(): T {
    const { moveIn, bytes, moveOut } = this.#slot;
    if (moveIn) this.#slot = this.#admit(moveIn(), bytes, moveOut);
    this.#slot.touch();
    return this.#slot.native;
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
