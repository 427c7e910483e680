// A map with its rules, and the questions that it answers.
import { MapArgs, World as NativeWorld, type Question } from "../generated/native.js";
import { routeOrNull } from "./errors.js";
import { Lease, using } from "./lease.js";
import {
  ask,
  isOptions,
  type Options,
  type Script,
  type Shortfall,
  scriptOf,
  type TradeoffPoint,
  type Verdict,
} from "./question.js";
import { Route, type State } from "./route.js";
import type { Rules } from "./rules.js";
import { describeMap, describeRules, OVERRIDES, type Overrides, type Setup } from "./setup.js";
import { Field, leaseTable, MovementRange } from "./tables.js";
import { type Tiles, tileName, wallOrFloor } from "./tiles.js";
import * as values from "./values.js";

type Cell = values.Cell;
type Cells = values.Cells;
/** By default, the start marker or else the top left. */
type Start = Cell | State | null | undefined;
/** By default, the goal markers or else the bottom right. */
type Goal = Cells | null | undefined;
type FromStart = [options?: Options] | [start: Start, options?: Options];
type Between = FromStart | [start: Start, goal: Goal, options?: Options];

/** With what searches prepare on it. */
const BYTES_PER_CELL = 24;
const NO_GOALS = new Uint32Array();

function moveOut(native: NativeWorld): () => NativeWorld {
  const stored = native.store();
  return () => NativeWorld.restore(stored);
}

/** What only this file can give the constructor. */
class Made {
  constructor(
    readonly native: NativeWorld,
    readonly shape: values.Shape,
  ) {}
}

function load(tiles: unknown, rules: Rules | null | undefined, setup: Setup, nameOf?: typeof tileName): Made {
  return using(new MapArgs(), (args) => {
    const shape = describeMap(args, tiles, setup, nameOf);
    describeRules(args, rules, setup);
    return new Made(NativeWorld.load(args), shape);
  });
}

/**
 * A map with its rules. Cells are `[row, col]`, from 0 at the top left.
 *
 * Bad input throws an `Error`, and a search that reaches a limit throws `LimitReached`.
 */
export class World {
  readonly shape: readonly [rows: number, cols: number];
  readonly #lease: Lease<NativeWorld>;

  /**
   * @param tiles Without them, the map is all floor, in the shape of the arrays of `setup`.
   * @param rules Without them, `.` and 0 are floor, `#` and 1 are walls that take one of `breaks`, and `X` is blocked.
   */
  constructor(tiles: Tiles | null, rules?: Rules | null, setup: Setup = {}) {
    const { native, shape } =
      (tiles as unknown) instanceof Made ? (tiles as unknown as Made) : load(tiles, rules, setup);
    this.shape = Object.freeze(shape);
    this.#lease = new Lease(native, shape[0] * shape[1] * BYTES_PER_CELL, moveOut);
  }

  static #around(made: Made): World {
    return new World(made as unknown as Tiles);
  }

  /** A world where whatever is not 0 or false is a wall, `#`, and the rest is floor, `.`. */
  static fromWalls(walls: values.Grid<number | boolean>, setup: Setup = {}): World {
    return World.#around(load(walls, null, setup, wallOrFloor));
  }

  /** The same map for another type of unit. The two share its memory until an edit, which changes only one. */
  withRules(rules?: Rules | null, overrides: Overrides = {}): World {
    values.checkKeys("the overrides", overrides, OVERRIDES);
    return using(new MapArgs(), (args) => {
      describeRules(args, rules, overrides);
      return World.#around(new Made(this.#lease.get().with_rules(args), this.shape));
    });
  }

  /** A copy of the rules, with every default filled in. */
  get rules(): Rules {
    return JSON.parse(this.#lease.get().rules());
  }

  #ask<T>([start, goal, options]: readonly unknown[], search: (world: NativeWorld, question: Question) => T): T {
    return ask(scriptOf(this.shape, start, goal, options), (question) => search(this.#lease.get(), question));
  }

  /** The cheapest route, or `null` if there is none. */
  solve(...question: Between): Route | null {
    return routeOrNull(this.#ask(question, (world, asked) => world.solve(asked)));
  }

  /** The cost of the cheapest route, or `Infinity`. This is faster than `solve`. */
  cost(...question: Between): number {
    return this.#ask(question, (world, asked) => world.cost(asked));
  }

  /** The route to the reachable cell that is nearest to a goal in a straight line. `null` only for a state that cannot stop. */
  closest(...question: Between): Route | null {
    return routeOrNull(this.#ask(question, (world, asked) => world.closest(asked)));
  }

  /** The resource that falls short. `null` if there is a route, or if no single resource would give one. */
  shortfall(...question: Between): Shortfall | null {
    const found = this.#ask(question, (world, asked) => world.shortfall(asked));
    return found === undefined ? null : using(found, ({ resource, have, need }) => ({ resource, have, need }));
  }

  /** Why there is no route, in words for a person, or `null` if there is one. */
  why(...question: Between): string | null {
    return this.#ask(question, (world, asked) => world.why(asked)) ?? null;
  }

  /** Each amount of a resource, up to its starting amount, at which the cost strictly falls. */
  tradeoff(resource: string, ...question: Between): TradeoffPoint[] {
    const points = this.#ask(question, (world, asked) => world.tradeoff(values.text("the resource", resource), asked));
    return points.map((point) => ({ budget: point.budget, route: new Route(point.into_route()) }));
  }

  /** Replays a route or a list of cells. Without a start or a goal, it may begin or end anywhere. */
  check(route: Route | Cells, ...question: Between): Verdict {
    const checked = this.#ask(question, (world, asked) =>
      route instanceof Route
        ? world.check_route(route.native, asked)
        : world.check_cells(values.cells("the route", route), asked),
    );
    return using(checked, ({ step, cell, reason }) => {
      const legal = routeOrNull(checked.take_route());
      return legal
        ? { legal: true, route: legal }
        : { legal: false, step, cell: values.cell("the cell", cell), reason };
    });
  }

  #withNoGoal([start, options]: readonly unknown[]): Script {
    return [...scriptOf(this.shape, start, undefined, options), (question) => question.goals(NO_GOALS)];
  }

  /** The least cost of every cell, row by row, with `Infinity` where it is unreachable. */
  reach(...question: FromStart): Float64Array {
    return ask(this.#withNoGoal(question), (asked) => this.#lease.get().reach(asked));
  }

  /** As `reach`, with the route to each cell. `maxCost` says how far a unit can go. */
  movementRange(...question: FromStart): MovementRange {
    const script = this.#withNoGoal(question);
    const search = (world: NativeWorld) => ask(script, (asked) => world.movement_range(asked));
    return new MovementRange(leaseTable(this.#lease.get(), this.shape[0] * this.shape[1], search));
  }

  /** What `solve` would find from every cell, in one search. With `start`, it is as if that traveler stood on each. */
  field(
    ...question: [options?: Options & { start?: State }] | [goal: Goal, options?: Options & { start?: State }]
  ): Field {
    const [goal, given] = isOptions(question[0]) ? [null, question[0]] : question;
    const { start, ...options } = (given ?? {}) as Options & { start?: State };
    const script = scriptOf(this.shape, start ?? null, goal ?? null, options);
    const search = (world: NativeWorld) => ask(script, (asked) => world.field(asked));
    return new Field(leaseTable(this.#lease.get(), this.shape[0] * this.shape[1], search));
  }

  /** `solve` for each pair of cells. Either side may be one cell for all. */
  solveMany(starts: Cells, goals: Cells, options?: Options): (Route | null)[] {
    return pairs(starts, goals).map(([start, goal]) => this.solve(start, goal, options));
  }

  /** As `solveMany`, for the costs alone. */
  costMany(starts: Cells, goals: Cells, options?: Options): Float64Array {
    return Float64Array.from(pairs(starts, goals), ([start, goal]) => this.cost(start, goal, options));
  }

  /** The name of the tile on a cell. */
  tile(cell: Cell): string {
    return this.#lease.get().tile(...values.cell("the cell", cell));
  }

  /** Puts a tile on a cell, with no rebuild. */
  setTile(cell: Cell, tile: string | number): void {
    this.#lease.get().set_tile(...values.cell("the cell", cell), tileName(tile));
  }

  /** Sets a cell's cost factor, from 0 to 1,000,000. Only `setTile` blocks a cell, or clears one. */
  setCost(cell: Cell, cost: number): void {
    this.#lease.get().set_cost(...values.cell("the cell", cell), values.number("the cost", cost));
  }

  /** Sets what a cell takes of a resource, on top of its tile's spend. */
  setSpend(cell: Cell, resource: string, amount: number): void {
    const name = values.text("the resource", resource);
    this.#lease.get().set_spend(...values.cell("the cell", cell), name, values.whole(name, amount));
  }

  /** Sets a cell's height, on top of its tile's. */
  setHeight(cell: Cell, height: number): void {
    this.#lease.get().set_height(...values.cell("the cell", cell), values.number("the height", height));
  }

  /** Closes a cell for good from a step on. With `null` or `Infinity`, it stays open. */
  setClosingStep(cell: Cell, step: number | null): void {
    this.#lease.get().set_closing_step(...values.cell("the cell", cell), values.step("the closing step", step));
  }
}

function pairs(starts: Cells, goals: Cells): [Cell, Cell][] {
  const from = values.cells("the starts", starts);
  const to = values.cells("the goals", goals);
  if (from.length !== to.length && from.length !== 2 && to.length !== 2) {
    throw new RangeError(`there are ${from.length / 2} starts but ${to.length / 2} goals`);
  }
  const at = (flat: Uint32Array, index: number) =>
    values.cell("a cell", flat.length === 2 ? flat : flat.subarray(2 * index, 2 * index + 2));
  return Array.from({ length: (from.length === 2 ? to : from).length / 2 }, (_, index) => [
    at(from, index),
    at(to, index),
  ]);
}
