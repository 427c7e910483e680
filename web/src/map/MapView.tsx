// A map on a canvas, with its answer.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, Rules } from "../engine/types";
import { IconButton } from "../parts/Icon";
import { useSettings, useWords } from "../settings";
import { type Cell, tileAt, type Work } from "../work/work";
import { Camera } from "./camera";
import { cellColors, PALETTES } from "./colors";
import { draw } from "./draw";
import { bitmapOf, type Drawing } from "./drawing";
import { followGestures, type Surface } from "./gestures";
import { Lattice } from "./lattice";
import { Trail } from "./trail";

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOMS: Record<string, number> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };
const CELLS_WITH_SHIFT = 10;

interface Props {
  work: Work;
  rules: Rules | null;
  answer: Answer | null;
  step?: number | null;
  onPress?: Surface["onPress"];
  /** A key with the cursor on a cell. It says whether the key was of use. */
  onKey?(code: string, cell: Cell): boolean;
}

export function MapView({ work: { sheet, question }, rules, answer, step = null, onPress, onKey }: Props) {
  const t = useWords();
  const { theme } = useSettings();
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useMemo(() => new Camera(), []);
  const [wanted, setCursor] = useState<Cell | null>(null);
  const cursor = wanted && wanted[0] < sheet.rows && wanted[1] < sheet.cols ? wanted : null;

  const hex = rules?.movement?.hex ?? null;
  const lattice = useMemo(() => new Lattice(sheet.rows, sheet.cols, hex), [sheet.rows, sheet.cols, hex]);
  const colors = useMemo(() => cellColors(sheet, rules, theme, answer?.costs), [sheet, rules, theme, answer?.costs]);
  const bitmap = useMemo(() => bitmapOf(colors), [colors]);
  const route = answer?.route;
  const trail = useMemo(
    () => (route ? new Trail(route, lattice, PALETTES[theme].route) : null),
    [route, lattice, theme],
  );
  const drawing: Drawing = { sheet, question, rules, answer, theme, lattice, colors, bitmap, trail, step, cursor };
  const latest = useRef({ ...drawing, onPress });
  latest.current = { ...drawing, onPress };

  const redraw = useMemo(() => {
    let frame = 0;
    return () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => canvas.current && paint(canvas.current, latest.current, camera));
    };
  }, [camera]);
  const moveCamera = (move: () => void) => {
    move();
    redraw();
  };

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    followGestures(element, camera, () => latest.current, redraw);
    const observer = new ResizeObserver(() => {
      camera.size = [element.clientWidth, element.clientHeight];
      if (camera.isFitted) camera.fit(latest.current.lattice);
      redraw();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera, redraw]);
  useLayoutEffect(() => camera.fit(lattice), [camera, lattice]);
  useLayoutEffect(redraw);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = cursor ?? question.start;
    const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (arrow) {
      const stride = event.shiftKey ? CELLS_WITH_SHIFT : 1;
      const within = (value: number, length: number) => Math.min(Math.max(value, 0), length - 1);
      const next: Cell = [within(row + arrow[0] * stride, sheet.rows), within(col + arrow[1] * stride, sheet.cols)];
      camera.reveal(lattice.center(...next));
      setCursor(next);
    } else if (zoom) {
      moveCamera(() => camera.zoom(zoom));
    } else if (event.key === "0") {
      moveCamera(() => camera.fit(lattice));
    } else if (!onKey?.(event.code, [row, col])) {
      return;
    }
    event.preventDefault();
  };

  const keys = t(
    "Arrows move, Space paints, S and E put the ends",
    "방향키로 이동, Space로 칠하기, S와 E로 출발과 도착 놓기",
  );
  return (
    <div class="map">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label={t("Map", "맵")}
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(null)}
      />
      <output class="cursor">{cursor && `${cursor.join(",")}: ${tileAt(sheet, cursor)}`}</output>
      {onKey && <p class="keys">{keys}</p>}
      <div class="zoom">
        <IconButton name="plus" label={t("Zoom in", "확대")} onClick={() => moveCamera(() => camera.zoom(1.5))} />
        <IconButton name="minus" label={t("Zoom out", "축소")} onClick={() => moveCamera(() => camera.zoom(1 / 1.5))} />
        <IconButton name="fit" label={t("Fit", "전체 보기")} onClick={() => moveCamera(() => camera.fit(lattice))} />
      </div>
    </div>
  );
}

function paint(canvas: HTMLCanvasElement, drawing: Drawing, camera: Camera): void {
  const ratio = devicePixelRatio;
  const [width, height] = [Math.round(camera.size[0] * ratio), Math.round(camera.size[1] * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  const scale = camera.scale * ratio;
  context.setTransform(scale, 0, 0, scale, camera.origin[0] * ratio, camera.origin[1] * ratio);
  draw(context, drawing, camera);
}
