// The tiles to paint with, which is also the map's legend.
import type { Rules, Tile } from "../engine/types";
import { css, markersOf, tileColor, tileOf } from "../map/colors";
import { Icon } from "../parts/Icon";
import { useSettings, useWords, type Words } from "../settings";
import { FLOOR, type Sheet } from "../work/work";
import type { Tool } from "./tools";

/** A map from an editor may have thousands. */
const MOST_TILES = 60;

/** The floor comes first, and then the walls. */
export function tilesOf(sheet: Sheet, rules: Rules | null): string[] {
  const markers = markersOf(rules).flat();
  const others = [...new Set([...sheet.names, ...Object.keys(rules?.tiles ?? {})])].filter(
    (name) => !markers.includes(name),
  );
  const isWall = (name: string) => Boolean(tileOf(rules, name).solid ?? tileOf(rules, name).blocked);
  const floor = others.includes("0") && !sheet.names.includes(FLOOR) ? "0" : FLOOR;
  const walls = others.some(isWall) ? others.filter(isWall) : ["#"];
  return [...new Set([floor, ...walls, ...others])].slice(0, MOST_TILES);
}

function meaning(tile: Tile, t: Words): string {
  const amounts = (sign: string, table: Tile["spend"]) =>
    Object.entries(table ?? {}).map(([name, amount]) => `${sign}${amount} ${name}`);
  const meanings = [
    tile.blocked && t("blocked", "막힘"),
    ...amounts("+", tile.refill),
    ...amounts("+", tile.gain),
    ...Object.keys({ ...tile.needs, ...tile.when }).map((name) => t(`needs ${name}`, `${name} 필요`)),
    ...amounts("−", tile.spend),
    (tile.cost ?? 1) !== 1 && `×${tile.cost}`,
    tile.height && t(`height ${tile.height}`, `높이 ${tile.height}`),
    tile.slippery && t("ice", "얼음"),
    tile.toggle?.length && t("switch", "스위치"),
    tile.portal && t("portal", "포털"),
    (tile.enter ?? tile.leave) && t("one way", "일방통행"),
    tile.walls?.length && t("thin walls", "얇은 벽"),
  ];
  return meanings.find(Boolean)?.toString() ?? t("floor", "바닥");
}

interface Props {
  tiles: readonly string[];
  rules: Rules | null;
  tool: Tool;
  onChoose(tool: Tool): void;
}

export function Palette({ tiles, rules, tool, onChoose }: Props) {
  const t = useWords();
  const { theme } = useSettings();
  const choice = (own: Tool) => ({
    "aria-pressed": JSON.stringify(own) === JSON.stringify(tool),
    onClick: () => onChoose(own),
  });
  return (
    <fieldset class="palette" aria-label={t("Tools", "도구")}>
      <button type="button" {...choice({ action: "pan" })}>
        <Icon name="move" />
        {t("Pan", "이동")}
      </button>
      {tiles.map((name) => {
        const tile = tileOf(rules, name);
        return (
          <button type="button" key={name} {...choice({ tile: name })}>
            <span
              class={tile.blocked ? "swatch inverse" : "swatch"}
              style={{ background: css(tileColor(tile, theme)) }}
            >
              {name}
            </span>
            {meaning(tile, t)}
          </button>
        );
      })}
      <button type="button" {...choice({ action: "via" })}>
        <span class="swatch via">1</span>
        {t("Via", "경유")}
      </button>
    </fieldset>
  );
}
