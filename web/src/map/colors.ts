// The colors of a map, which go by what each tile does.
import type { Rules, Tile } from "../engine/types";
import type { Theme } from "../settings";
import { NEVER, type Sheet } from "../work/work";

export type Color = readonly [red: number, green: number, blue: number];

const LIGHT = {
  floor: [250, 249, 245] as Color,
  wall: [146, 157, 173] as Color,
  blocked: [52, 62, 78] as Color,
  lines: "rgb(30 40 60 / 0.09)",
  ink: "#1d2735",
  route: "#1565e0",
  halo: "#fff",
};

export const PALETTES: Record<Theme, typeof LIGHT> = {
  light: LIGHT,
  dark: {
    floor: [27, 34, 46],
    wall: [84, 97, 118],
    blocked: [158, 169, 186],
    lines: "rgb(255 255 255 / 0.07)",
    ink: "#e8edf5",
    route: "#6cb0ff",
    halo: "#11161f",
  },
};

const HUES = {
  gives: [250, 190, 30],
  needs: [160, 100, 230],
  takes: [240, 90, 70],
  dear: [90, 160, 80],
  high: [165, 115, 60],
  slips: [90, 200, 240],
  other: [40, 180, 170],
  near: [255, 214, 80],
  far: [110, 90, 220],
} as const;

export function mix(from: Color, to: Color, share: number): Color {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
    from[2] + (to[2] - from[2]) * share,
  ];
}

export function css(color: Color): string {
  return `rgb(${color.map(Math.round).join(" ")})`;
}

export function markersOf(rules: Rules | null): [starts: string[], goals: string[]] {
  return [[rules?.markers?.start ?? "S"].flat(), [rules?.markers?.goal ?? ["E", "G"]].flat()];
}

export function tileOf(rules: Rules | null, name: string): Tile {
  return rules?.tiles && Object.hasOwn(rules.tiles, name) ? (rules.tiles[name] as Tile) : { blocked: name === "#" };
}

export function tileColor(tile: Tile, theme: Theme): Color {
  const { floor, wall, blocked } = PALETTES[theme];
  const has = (table: object | null | undefined) => Object.keys(table ?? {}).length > 0;
  if (tile.blocked) return blocked;
  if (tile.solid) return wall;
  if (has(tile.refill) || has(tile.gain)) return mix(floor, HUES.gives, 0.6);
  if (has(tile.needs) || has(tile.when)) return mix(floor, HUES.needs, 0.5);
  if (has(tile.spend)) return mix(floor, HUES.takes, 0.35);
  if (tile.slippery) return mix(floor, HUES.slips, 0.4);
  if ((tile.cost ?? 1) > 1) return mix(floor, HUES.dear, 0.8 - 0.8 / (tile.cost as number));
  if ((tile.height ?? 0) > 0) return mix(floor, HUES.high, 1 - 5 / (5 + (tile.height as number)));
  return [tile.toggle, tile.portal, tile.enter, tile.leave, tile.during].some(has)
    ? mix(floor, HUES.other, 0.45)
    : floor;
}

/** Each value's share of the way from the least to the most, or NaN where it has none. */
function shares(values: Float64Array | Uint32Array, none: number): (index: number) => number {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value !== none && value < least) least = value;
    if (value !== none && value > most) most = value;
  }
  return (index) => (values[index] === none ? Number.NaN : ((values[index] as number) - least) / (most - least || 1));
}

/** One pixel for each cell. `costs` are those of a reach or a field. */
export function cellColors(sheet: Sheet, rules: Rules | null, theme: Theme, costs?: Float64Array): ImageData {
  const image = new ImageData(sheet.cols, sheet.rows);
  const pixel = (color: Color) => new Uint32Array(Uint8ClampedArray.of(...color, 255).buffer)[0] as number;
  const byKind = Uint32Array.from(sheet.names, (name) => pixel(tileColor(tileOf(rules, name), theme)));
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = byKind[sheet.kinds[index] as number] as number;

  const tint = (index: number, color: Color, share: number) => {
    for (let channel = 0; channel < 3 && share > 0; channel++) {
      const old = image.data[4 * index + channel] as number;
      image.data[4 * index + channel] = old + ((color[channel] as number) - old) * share;
    }
  };
  const shade = (
    values: Float64Array | Uint32Array,
    none: number,
    color: Color,
    strength: (share: number) => number,
  ) => {
    const shareOf = shares(values, none);
    for (let index = 0; index < values.length; index++) tint(index, color, strength(shareOf(index)));
  };
  shade(sheet.heights, Number.NaN, HUES.high, (share) => 0.6 * share);
  shade(sheet.costs, Number.NaN, HUES.dear, (share) => 0.7 * share);
  shade(sheet.closingSteps, NEVER, HUES.takes, (share) => 0.6 - 0.5 * share);
  if (costs) {
    shade(costs, Number.POSITIVE_INFINITY, HUES.near, (share) => 0.6 * (1 - share));
    shade(costs, Number.POSITIVE_INFINITY, HUES.far, (share) => 0.55 * share);
  }
  return image;
}
