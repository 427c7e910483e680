// What a worker can be asked.
import * as native from "../../generated/native";
import { checkSize, type Work } from "../work/work";
import type { Answer, Curve, Opened, Opening, Problem, Rules } from "./types";

let loaded: { id: number; scene: native.Scene } | undefined;

/** The calls about one work share its world. */
export interface Job {
  id: number;
  work: Work;
}

function sceneOf({ id, work }: Job): native.Scene {
  if (loaded?.id !== id) {
    loaded?.scene.free();
    loaded = undefined;
    const sheet = Object.assign(new native.Sheet(), work.sheet);
    loaded = { id, scene: native.Scene.load(sheet, work.rules, JSON.stringify(work.question)) };
  }
  return loaded.scene;
}

function taken(opened: native.Opened): Opened {
  const { sheet, json } = opened;
  opened.free();
  try {
    checkSize(sheet.rows, sheet.cols);
    const { rows, cols, names, kinds, costs, heights, closingSteps } = sheet;
    return { ...JSON.parse(json), sheet: { rows, cols, names, kinds, costs, heights, closingSteps } };
  } finally {
    sheet.free();
  }
}

export const calls = {
  rules: (job: Job): Rules => JSON.parse(sceneOf(job).rules()),

  search(job: Job): Answer {
    const { view } = job.work;
    if (view !== "reach" && view !== "field") return { route: JSON.parse(sceneOf(job).route()) };
    const found = sceneOf(job)[view]();
    const { costs, next } = found;
    found.free();
    return { costs, next };
  },

  why: (job: Job): string | undefined => sceneOf(job).why(),
  curve: (job: Job, resource: string, most: number): Curve => JSON.parse(sceneOf(job).curve(resource, most)),
  picture: (job: Job, resource: string | undefined, most: number): string =>
    sceneOf(job).picture(job.work.view, resource, most),

  open({ files, map, rules, costs, layer, format }: Opening): Opened {
    const folder = new native.Files();
    for (const [name, bytes] of files) folder.add(name, bytes);
    return taken(folder.open(map, rules, costs ?? false, layer, format));
  },

  openInput: (id: string, input: string): Opened => taken(native.Opened.input(id, input)),
  problems: (): Problem[] => JSON.parse(native.problems()),
  judge: (id: string, input: string): string => native.judge(id, input),
};
