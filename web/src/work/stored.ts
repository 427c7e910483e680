// Work as one word of text, for a link and for the browser's storage.
//
// Version 1 is `1.` and then, compressed with zlib and in base64url: the length of a JSON header in four bytes, that
// header, and the arrays that it lists. Numbers are little-endian.
import { type Cell, checkSize, MOST_CELLS, type Question, VIEWS, type View, type Work } from "./work";

const VERSION = "1";
const LAYERS = ["costs", "heights", "closingSteps"] as const;
const MOST_HEADER_BYTES = 16 << 20;
/** A kind and all three layers. */
const MOST_BYTES = MOST_HEADER_BYTES + MOST_CELLS * 22;
const BYTES_PER_CALL = 1 << 15;

interface Header {
  rows: number;
  cols: number;
  names: readonly string[];
  layers: readonly string[];
  rules: string;
  question: Question;
  view: View;
}

export async function pack({ sheet, rules, question, view }: Work): Promise<string> {
  const { rows, cols, names } = sheet;
  const layers = LAYERS.filter((layer) => sheet[layer].length > 0);
  const header = new TextEncoder().encode(
    JSON.stringify({ rows, cols, names, layers, rules, question, view } satisfies Header),
  );
  const parts = [Uint32Array.of(header.length), header, sheet.kinds, ...layers.map((layer) => sheet[layer])];
  const stream = new Blob(parts as BlobPart[]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += BYTES_PER_CALL) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_CALL));
  }
  return `${VERSION}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function unpack(text: string): Promise<Work> {
  const [version = "", encoded = ""] = text.split(".");
  if (/^\d{1,9}$/.test(version) && version !== VERSION) {
    throw new Error(`it is of version ${version}, and this page reads version ${VERSION}`);
  }
  try {
    return read(await inflated(encoded));
  } catch (cause) {
    throw new Error("it is damaged or cut short", { cause });
  }
}

async function inflated(encoded: string): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob(encoded.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let total = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      total += chunk.length;
      ensure(total <= MOST_BYTES);
      controller.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).arrayBuffer();
}

function ensure(holds: boolean): void {
  if (!holds) throw new Error("this is not as the format has it");
}

function read(buffer: ArrayBuffer): Work {
  let offset = 0;
  const take = (length: number) => {
    offset += length;
    ensure(offset <= buffer.byteLength);
    return buffer.slice(offset - length, offset);
  };
  const headerBytes = new DataView(take(4)).getUint32(0, true);
  ensure(headerBytes <= MOST_HEADER_BYTES);
  const header: Header = JSON.parse(new TextDecoder().decode(take(headerBytes)));
  checkHeader(header);

  const { rows, cols, names, layers, rules, question, view } = header;
  const layer = (name: string, bytesPerCell: number) => take(layers.includes(name) ? rows * cols * bytesPerCell : 0);
  const kinds = new Uint16Array(take(rows * cols * 2));
  ensure(kinds.every((kind) => kind < names.length));
  const costs = new Float64Array(layer("costs", 8));
  const heights = new Float64Array(layer("heights", 8));
  const closingSteps = new Uint32Array(layer("closingSteps", 4));
  return { sheet: { rows, cols, names, kinds, costs, heights, closingSteps }, rules, question, view };
}

function checkHeader({ rows, cols, names, rules, question, view }: Header): void {
  checkSize(rows, cols);
  const isBelow = (value: number, end: number) => Number.isInteger(value) && value >= 0 && value < end;
  const isCell = (cell: Cell) =>
    Array.isArray(cell) && cell.length === 2 && isBelow(cell[0], rows) && isBelow(cell[1], cols);
  const { start, goals, via, facing, amounts, maxCost } = question;
  ensure(Array.isArray(goals) && Array.isArray(via) && [start, ...goals, ...via].every(isCell));
  ensure(names.every((name) => typeof name === "string") && typeof rules === "string" && VIEWS.includes(view));
  ensure(Object.values(amounts).every((amount) => isBelow(amount, 2 ** 32)));
  ensure((facing === null || typeof facing === "string") && (maxCost === null || typeof maxCost === "number"));
}
