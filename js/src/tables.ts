// Answers for every cell, which give routes without another search.
import { World as NativeWorld, type Table } from "../generated/native.js";
import { routeOrNull } from "./errors.js";
import { Lease, using } from "./lease.js";
import type { Route } from "./route.js";
import { type Cell, cell } from "./values.js";

/** With the copy of the world that an edit may leave it. */
const BYTES_PER_CELL = 32;

/** @internal `search` finds the table on a world, now and whenever it has had to leave the module. */
export function leaseTable(world: NativeWorld, cells: number, search: (world: NativeWorld) => Table): Lease<Table> {
  return new Lease(search(world), cells * BYTES_PER_CELL, (table) => {
    const stored = table.store_world();
    return () => using(NativeWorld.restore(stored), search);
  });
}

/** The cheapest way to every cell. It describes the world as that was, whatever is edited later. */
export class MovementRange {
  readonly #lease: Lease<Table>;
  #cost: Float64Array | undefined;

  /** @internal */
  constructor(lease: Lease<Table>) {
    this.#lease = lease;
  }

  /** Row by row, with `Infinity` where a cell is out of range. */
  get cost(): Float64Array {
    this.#cost ??= this.#lease.get().costs();
    return this.#cost;
  }

  /** The cheapest route to a cell, or `null`. Its cost leaves out that of its source. */
  route(to: Cell): Route | null {
    return routeOrNull(this.#lease.get().route(...cell("the cell", to)));
  }
}

/** The cheapest way to a goal from every cell. It describes the world as that was, whatever is edited later. */
export class Field {
  readonly #lease: Lease<Table>;
  #cost: Float64Array | undefined;
  #next: Int32Array | null | undefined;

  /** @internal */
  constructor(lease: Lease<Table>) {
    this.#lease = lease;
  }

  /** Row by row, with `Infinity` where there is no route. */
  get cost(): Float64Array {
    this.#cost ??= this.#lease.get().costs();
    return this.#cost;
  }

  /**
   * For each cell, the index `row * cols + col` of the cell to step to, or -1 where a route ends or there is none.
   * It is `null` if the best step depends on more than the cell, such as a resource. `route` works then too.
   */
  get next(): Int32Array | null {
    this.#next ??= this.#lease.get().next() ?? null;
    return this.#next;
  }

  /** The cheapest route from a cell, or `null`. Its cost leaves out that of its source. */
  route(from: Cell): Route | null {
    return routeOrNull(this.#lease.get().route(...cell("the cell", from)));
  }
}
