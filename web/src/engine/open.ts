// From files, or a judge's input, to work.
import { rulesText } from "../work/texts";
import { questionBetween, type Work } from "../work/work";
import type { Opened, Opening } from "./types";

/** Files that name others come first, so that those are taken for their companions. */
const MAPS_FIRST = [/\.(tmx|tmj|ldtk|ya?ml)$/i, /\.json$/i, /^(?!.*\.(toml|tsx|tsj|tx|tj|prj|tfw|ldtkl|scen)$)/i];
const MOST_FILE_BYTES = 256 << 20;

export function workOf({ sheet, rules, start, goals, maxCost }: Opened, givenRules = ""): Work {
  const question = { ...questionBetween(start, goals), maxCost };
  return { sheet, rules: rules ? rulesText({ ...rules }) : givenRules, question, view: "route" };
}

export function openingOfText(text: string, name = "map"): Opening {
  return { files: [[name, new TextEncoder().encode(text)]], map: name };
}

/** The files that could be the map. A JSON file may be a tileset, so one that another names is left out. */
function mapsAmong(files: Opening["files"]): string[] {
  const ranks = MAPS_FIRST.map((pattern) => files.filter(([name]) => pattern.test(name)));
  const maps = ranks.find((rank) => rank.length > 0) ?? [];
  const texts = maps.length > 1 ? maps.map(([, bytes]) => new TextDecoder().decode(bytes)) : [];
  const names = maps.map(([name]) => name);
  const unnamed = names.filter((name, own) => !texts.some((text, other) => other !== own && text.includes(name)));
  return unnamed.length > 0 ? unnamed : names;
}

/** `map` is empty if there are only rules. */
export async function openingOfFiles(chosen: readonly File[]): Promise<Opening> {
  const large = chosen.find((file) => file.size > MOST_FILE_BYTES);
  if (large) throw new Error(`${large.name}: this page reads files of up to ${MOST_FILE_BYTES >> 20} MiB`);
  const files: Opening["files"] = [];
  for (const file of chosen) files.push([file.name, new Uint8Array(await file.arrayBuffer())]);
  const maps = mapsAmong(files);
  if (maps.length > 1) throw new Error(`each of ${maps.join(", ")} could be the map; keep one`);
  return { files, map: maps[0] ?? "", rules: await chosen.find((file) => /\.toml$/i.test(file.name))?.text() };
}
