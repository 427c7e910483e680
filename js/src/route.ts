// A route, and the traveler's state at each of its steps.
import { Route as NativeRoute } from "../generated/native.js";
import { Lease } from "./lease.js";
import type { Direction } from "./rules.js";
import { type Cell, shown } from "./values.js";

export type Action = "start" | "move" | "jump" | "wait" | "link";

const BYTES_PER_STEP = 64;

function moveOut(native: NativeRoute): () => NativeRoute {
  const stored = native.store();
  return () => NativeRoute.restore(stored);
}

/** A legal route. Each array has an item for each step, and the start is step 0. */
export class Route {
  readonly cost: number;
  /** The number of steps, the start among them. */
  readonly length: number;
  readonly #lease: Lease<NativeRoute>;
  readonly #known = new Map<string, unknown>();

  /** @internal */
  constructor(native: NativeRoute) {
    this.cost = native.cost();
    this.length = native.length();
    this.#lease = new Lease(native, this.length * BYTES_PER_STEP, moveOut);
  }

  /** @internal */
  get native(): NativeRoute {
    return this.#lease.get();
  }

  /** An array leaves the module only if it is asked for, and only once. */
  #once<T>(name: string, read: (native: NativeRoute) => T): T {
    if (!this.#known.has(name)) this.#known.set(name, read(this.native));
    return this.#known.get(name) as T;
  }

  get cells(): Cell[] {
    return this.#once("cells", (native) => {
      const flat = native.cells();
      const cells: Cell[] = [];
      for (let index = 0; index < flat.length; index += 2)
        cells.push([flat[index] as number, flat[index + 1] as number]);
      return cells;
    });
  }

  /** The cells as one array, with a row and a column in turn. */
  get flatCells(): Uint32Array {
    return this.#once("flatCells", (native) => native.cells());
  }

  /** The cost so far. */
  get costs(): Float64Array {
    return this.#once("costs", (native) => native.costs());
  }

  /** The level of each resource. */
  get resources(): Record<string, Uint32Array> {
    return this.#once("resources", (native) =>
      Object.fromEntries(native.resource_names().map((name) => [name, native.levels(name)])),
    );
  }

  /** For each switch, 1 where it is on. */
  get switches(): Record<string, Uint8Array> {
    return this.#once("switches", (native) =>
      Object.fromEntries(native.switch_names().map((name) => [name, native.switch(name)])),
    );
  }

  /** 1 where something is picked up. */
  get pickedUp(): Uint8Array {
    return this.#once("pickedUp", (native) => native.picked_up());
  }

  get actions(): Action[] {
    return this.#once("actions", (native) => JSON.parse(native.actions()));
  }

  /** `null` if the rules have no clock. */
  get phases(): (string | null)[] {
    return this.#once("phases", (native) => JSON.parse(native.phases()));
  }

  /** `null` where the traveler has no heading. */
  get facings(): (Direction | null)[] {
    return this.#once("facings", (native) => JSON.parse(native.facings()));
  }

  /** The traveler after a step, from which a question can go on. A negative one counts from the end. */
  state(step: number): State {
    if (!Number.isInteger(step) || step < -this.length || step >= this.length) {
      throw new RangeError(`the step is ${shown(step)}, but the route has the steps 0 to ${this.length - 1}`);
    }
    return new State(this, step < 0 ? step + this.length : step);
  }

  toJSON(): { cost: number; cells: Cell[] } {
    return { cost: this.cost, cells: this.cells };
  }
}

/** Where the traveler is, with all that it holds and has done. Give it as the start of a question to replan. */
export class State {
  /** @internal */
  readonly route: Route;
  /** @internal */
  readonly step: number;

  /** @internal */
  constructor(route: Route, step: number) {
    this.route = route;
    this.step = step;
  }

  get cell(): Cell {
    return this.route.cells[this.step] as Cell;
  }

  get resources(): Record<string, number> {
    return Object.fromEntries(
      Object.entries(this.route.resources).map(([name, levels]) => [name, levels[this.step] as number]),
    );
  }
}
