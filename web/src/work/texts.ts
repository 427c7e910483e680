// Work as the files that the command line reads.

import { painted } from "./edits";
import { FLOOR, type Sheet, tileAt, type Work } from "./work";

type Table = Readonly<Record<string, unknown>>;

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function entries(table: Table): string[] {
  const key = (name: string) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));
  const given = Object.entries(table).filter(([, value]) => value !== null);
  return given.map(([name, value]) => `${key(name)} = ${inline(value)}`);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  return entries(value).length === 0 ? "{}" : `{ ${entries(value).join(", ")} }`;
}

/** With one line for each tile and each resource, which a general writer of TOML would spread over many. */
export function rulesText(rules: Table): string {
  const plain = entries(Object.fromEntries(Object.entries(rules).filter(([, value]) => !isTable(value))));
  const sections = Object.entries(rules).map(([name, value]) =>
    isTable(value) ? [`[${name}]`, ...entries(value)] : [],
  );
  const parts = [plain, ...sections].filter((lines) => lines.length > 0);
  return parts.map((lines) => `${lines.join("\n")}\n`).join("\n");
}

function lines({ rows, cols }: Sheet, separator: string, cell: (index: number) => string): string {
  const line = (row: number) => Array.from({ length: cols }, (_, col) => cell(row * cols + col)).join(separator);
  return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
}

/** Each file's name and text. An end on plain floor gets its marker. */
export function mapFiles(
  { sheet, question }: Work,
  [startMarker, goalMarker]: readonly (string | undefined)[],
): [string, string][] {
  let marked = sheet;
  for (const [cells, marker] of [
    [[question.start], startMarker],
    [question.goals, goalMarker],
  ] as const) {
    if (marker)
      marked = painted(
        marked,
        cells.filter((cell) => tileAt(sheet, cell) === FLOOR),
        marker,
      );
  }
  const isText = marked.names.every((name) => /^[!-~]$/.test(name) && !/[,;"]/.test(name));
  const names = marked.names.map((name) => (/[",\s]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name));
  const tiles = lines(marked, isText ? "" : ",", (index) => names[marked.kinds[index] as number] as string);
  const files: [string, string][] = [[isText ? "map.txt" : "map.csv", tiles]];
  for (const layer of ["costs", "heights"] as const) {
    if (sheet[layer].length > 0)
      files.push([`${layer}.csv`, lines(sheet, ",", (index) => String(sheet[layer][index]))]);
  }
  return files;
}
