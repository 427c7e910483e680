export { LimitReached } from "./errors.js";
export type { Options, Shortfall, Sources, TradeoffPoint, Verdict } from "./question.js";
export { type Action, Route, State } from "./route.js";
export type * from "./rules.js";
export type { Overrides, Setup } from "./setup.js";
export { Field, MovementRange } from "./tables.js";
export type { Tiles } from "./tiles.js";
export type { Cell, Cells, Grid } from "./values.js";
export { World } from "./world.js";
