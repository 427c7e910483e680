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

/** `map` is empty if there are only rules. */
export async function openingOfFiles(chosen: readonly File[]): Promise<Opening> {
  const large = chosen.find((file) => file.size > MOST_FILE_BYTES);
  if (large) throw new Error(`${large.name}: this page reads files of up to ${MOST_FILE_BYTES >> 20} MiB`);
  const files: Opening["files"] = [];
  for (const file of chosen) files.push([file.name, new Uint8Array(await file.arrayBuffer())]);
  const map = MAPS_FIRST.flatMap((pattern) => chosen.filter((file) => pattern.test(file.name)))[0]?.name ?? "";
  return { files, map, rules: await chosen.find((file) => /\.toml$/i.test(file.name))?.text() };
}
