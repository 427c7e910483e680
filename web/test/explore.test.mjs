import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { paste, press, repositoryFile, sees, visit, write } from "./browser.mjs";

const CORRIDOR = "S....\n.###.\n....E";
const ANSWERS = {
  "boj-2206": "Cost 22",
  "boj-14442": "Cost 26",
  "boj-16933": "Cost 21",
  "boj-22944": "Cost 24",
  cave: "73 cells",
  floors: "Cost 30",
  tactics: "33 cells",
  ice: "in 34 steps",
  warehouse: "in 26 steps",
  hike: "Cost 18.4",
  corridor: "Cost 12",
  dungeon: "Cost 87",
};

// Where a cell of CORRIDOR is on the page. So small a map is in the middle, at the largest scale.
async function pointOf(page, row, col) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const scale = Math.min(72, (width - 20) / 5);
  return [x + width / 2 + (col - 2) * scale, y + height / 2 + (row - 1) * scale];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, ...to)));
  await page.mouse.up();
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

test("it opens on a route, and every example has its answer", async (t) => {
  const page = await visit(t);
  await sees(page, "Cost 87");
  for (const [name, answer] of Object.entries(ANSWERS)) {
    await page.getByLabel("Examples").selectOption(name);
    await sees(page, answer);
  }
  assert.equal(await page.getByLabel("Examples").locator("option").count(), 1 + Object.keys(ANSWERS).length);
  assert.ok(!page.requested.some((url) => url.includes("/python/")));
});

test("painting, dragging and the keyboard move the route, and can be undone", async (t) => {
  const page = await visit(t);
  await paste(page, CORRIDOR);
  await sees(page, "Cost 6");
  await drag(page, [0, 1], [2, 1]);
  await sees(page, "No route");
  await sees(page, /needs 1 more/);
  await page.getByRole("slider", { name: "breaks" }).fill("1");
  await sees(page, "Cost 6");
  await drag(page, [0, 0], [0, 3]);
  await sees(page, "Cost 3");
  await page.locator("canvas").press("ArrowDown");
  await page.locator("canvas").press("KeyE");
  await sees(page, "Cost 1");
  await page.keyboard.press("Control+z");
  await sees(page, "Cost 3");
  await press(page, "Redo");
  await sees(page, "Cost 1");
});

test("a route can be stepped through, and the other questions are answered", async (t) => {
  const page = await visit(t);
  await paste(page, "S#E\n.#.\n...");
  await sees(page, "Cost 6");
  await page.getByRole("slider", { name: "breaks" }).fill("1");
  await sees(page, "Cost 2");
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await sees(page, "broke a wall (breaks: 0)");
  await press(page, "Trade-off");
  await page.getByRole("img", { name: "0 breaks: 6, 1 breaks: 2" }).waitFor();
  await press(page, "Reach");
  await sees(page, "9 cells can be reached");
  await press(page, "Field");
  await sees(page, "have a route to E");
});

test("a slider outlasts an edit of the rules, unless that is of its resource", async (t) => {
  const page = await visit(t);
  await paste(page, "S#E\n.#.\n...");
  await sees(page, "Cost 6");
  await page.getByRole("slider", { name: "breaks" }).fill("1");
  await sees(page, "Cost 2");
  const rules = (cost, breaks) =>
    `movement.cost = ${cost}\nresources.breaks = { ${breaks} }\ntiles."#".spend.breaks = 1`;
  await write(page, "Rules", rules(5, "start = 0"));
  await sees(page, "Cost 10");
  await page.getByLabel("Examples").selectOption("floors");
  await sees(page, "Cost 30");
  await press(page, "Undo");
  await sees(page, "Cost 10");
  await write(page, "Rules", rules(5, "start = 0, max = 0"));
  await sees(page, "Cost 30");
});

test("bad input shows its error in place, and loses nothing", async (t) => {
  const page = await visit(t);
  await paste(page, CORRIDOR);
  await sees(page, "Cost 6");
  await write(page, "Rules", "[movement]\nneighbours = 8");
  await sees(page, /Line 2: .*did you mean `neighbors`/);
  assert.equal(await page.locator(".cm-lintRange-error").textContent(), "neighbours");
  await write(page, "Rules", "[movement]\ncost = 2");
  await sees(page, "Cost 12");
  await paste(page, "S.E\n.?.");
  await sees(page, /line 2, column 2/);
  assert.equal(await page.getByLabel("A pasted map").inputValue(), "S.E\n.?.");
  await press(page, "Close");
  await sees(page, "Cost 12");
  await paste(page, "   \n # \n   ");
  await sees(page, "the Format chars");
  await page.getByLabel("Format").fill("chars");
  await press(page, "Open");
  await sees(page, "Cost 4");
});

test("a map is opened with its companion, and says which one it lacks", async (t) => {
  const page = await visit(t);
  await press(page, "Open or paste");
  await page.getByLabel("Files").setInputFiles(repositoryFile("examples/depot.yaml"));
  await press(page, "Open");
  await sees(page, /depot.pgm.*choose this file too/);
  await page.getByLabel("Files").setInputFiles(repositoryFile("examples/depot.pgm"));
  await press(page, "Open");
  await page.getByRole("textbox", { name: "Rules" }).getByText("neighbors").waitFor();
  await sees(page, /no route is cheaper/);
});

test("a map without ends gets them in its largest region", async (t) => {
  const page = await visit(t);
  await paste(page, "#.###\n##...\n#.#.#\n##..#\n.####");
  await sees(page, "Cost 3");
  await paste(page, "##\n##");
  await sees(page, "No route");
});

test("a tileset is not taken for the map, and two maps are refused", async (t) => {
  const page = await visit(t);
  const file = (name, json) => ({ name, mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(json)) });
  const tileset = { tiles: [{ id: 0, properties: [{ name: "collides", type: "bool", value: true }] }] };
  const size = { width: 3, height: 2 };
  const map = {
    ...size,
    orientation: "orthogonal",
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, source: "art/tiles.json" }],
    layers: [{ ...size, type: "tilelayer", name: "ground", data: [2, 1, 2, 2, 2, 2] }],
  };
  await press(page, "Open or paste");
  await page.getByLabel("Files").setInputFiles([file("tiles.json", tileset), file("a.json", map), file("b.json", map)]);
  await press(page, "Open");
  await sees(page, "each of a.json, b.json could be the map");
  await press(page, "a.json ×");
  await press(page, "Open");
  await sees(page, "Cost 3");
});

test("work lasts through a reload, a link and an export, and names stay text", async (t) => {
  const page = await visit(t);
  await paste(page, CORRIDOR);
  await sees(page, "Cost 6");
  const rules = 'movement.cost = 3\ntiles."<img src=x>" = {}\nresources."<b>" = {}';
  const before = await page.evaluate(() => localStorage["gridbreak.work"]);
  await write(page, "Rules", rules);
  await sees(page, "Cost 18");
  await press(page, "Share or export");
  assert.equal(await saved(page, "Save the map"), `${CORRIDOR}\n`);
  assert.equal(await saved(page, "Save the rules"), rules);
  assert.match(await saved(page, "Save a picture"), /<svg.*cost 18/s);
  const { hash } = new URL(await page.getByLabel("Link").inputValue());
  await page.waitForFunction((packed) => localStorage["gridbreak.work"] === packed, hash.slice("#work=".length));
  assert.notEqual(hash, `#work=${before}`);
  await page.reload();
  await sees(page, "Cost 18");

  const other = await visit(t, hash);
  await sees(other, "Cost 18");
  await other.getByRole("button", { name: "<img src=x>" }).waitFor();
  await press(other, "Undo");
  await sees(other, "Cost 87");
  await other.waitForFunction(
    (packed) => ![undefined, packed].includes(localStorage["gridbreak.work"]),
    hash.slice("#work=".length),
  );
  await other.evaluate((link) => location.assign(link), hash);
  await other.waitForFunction((packed) => localStorage["gridbreak.work"] === packed, hash.slice("#work=".length));
  await other.reload();
  await sees(other, "Cost 18");
  await press(other, "Undo");
  await sees(other, "Cost 87");
  await sees(await visit(t, hash.slice(0, -20)), "it is damaged or cut short");
  await sees(await visit(t, "#work=2.abc"), "it is of version 2");
});

test("own work outlasts examples and a reload", async (t) => {
  const page = await visit(t);
  const savedWork = () => page.evaluate(() => localStorage["gridbreak.work"]);
  const isSavedOver = (old) => page.waitForFunction((packed) => localStorage["gridbreak.work"] !== packed, old);
  await isSavedOver(undefined);
  const examples = page.getByLabel("Examples");
  for (const change of [
    () => paste(page, CORRIDOR),
    () => examples.selectOption("floors"),
    () => examples.selectOption("corridor"),
  ]) {
    const before = await savedWork();
    await change();
    await isSavedOver(before);
  }
  await page.reload();
  await sees(page, "Cost 12");
  await press(page, "Undo");
  await sees(page, "Cost 6");
});

test("what version 1 stored still opens", async (t) => {
  const fixture = (name) => readFileSync(repositoryFile(`fixtures/playground-v1/${name}`), "utf8").trim();
  await sees(await visit(t, `#work=${fixture("work.txt")}`), "Cost 15");

  const page = await visit(t, "#learn");
  await page.addInitScript((stored) => Object.assign(localStorage, stored), {
    "gridbreak.work": fixture("work.txt"),
    "gridbreak.judge": fixture("judge.json"),
  });
  await page.reload();
  await page.getByRole("link", { name: "Explore" }).click();
  await sees(page, "Cost 15");
  await page.getByRole("link", { name: "Judge" }).click();
  await sees(page, "console.log(3)");
  assert.equal(await page.getByLabel("Problem").inputValue(), "boj-2206");
});

test("a hard search can be stopped, and the page goes on", async (t) => {
  const page = await visit(t);
  await sees(page, "Cost 87");
  const coins = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => ((row * row + col * 7) % 23 === 5 ? "c" : ".")),
  );
  await write(
    page,
    "Rules",
    "resources.gold = { max = 99 }\ngoal.needs.gold = 40\ntiles.c = { gain = { gold = 1 }, once = true }",
  );
  await press(page, "Open or paste");
  await page.getByLabel("A pasted map").fill(coins.map((row) => row.join("")).join("\n"));
  await page.getByLabel("Use the present rules").check();
  await press(page, "Open");
  await press(page, "Stop");
  await sees(page, "Stopped");
  await write(page, "Rules", "tiles.c = {}");
  await sees(page, "Cost 78");
});

test("a map of a million hexagons or squares is made and solved", async (t) => {
  const page = await visit(t);
  for (const [shape, cost] of [
    ["4", "Cost 1,998"],
    ["hex", "Cost 1,499"],
  ]) {
    await press(page, "New");
    await page.getByLabel("Rows").fill("1000");
    await page.getByLabel("Columns").fill("1000");
    await page.getByLabel("Cells").selectOption(shape);
    await press(page, "Make it");
    await sees(page, cost);
  }
});

test("on a phone, in Korean and in the dark, a finger paints and every view fits", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
  const page = await visit(t, "", phone);
  await paste(page, CORRIDOR);
  await sees(page, "Cost 6");
  await press(page, "한국어");
  await page.touchscreen.tap(...(await pointOf(page, 0, 1)));
  await page.touchscreen.tap(...(await pointOf(page, 1, 0)));
  await sees(page, "경로 없음");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  for (const [name, text] of [
    ["배우기", "방문 표시 하나"],
    ["채점", "예제의 정답"],
    ["탐색", "경로 없음"],
  ]) {
    await page.getByRole("link", { name }).click();
    await sees(page, text);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("the lesson shows one flag failing, and the best budget saving work", async (t) => {
  const page = await visit(t, "#learn");
  await page.locator(".score").first().waitFor();
  for (let map = 0; map < 3; map++) {
    const [flag, layers, best] = await page.locator(".score").allTextContents();
    const states = (score) => Number(/(\d+) states/.exec(score)[1]);
    assert.ok(flag.includes("wrong") && best.includes("right") && states(best) <= states(layers), `${flag}; ${best}`);
    await press(page, "Another map");
  }
  await page.getByRole("slider", { name: "Step" }).fill("0");
  assert.match(await page.locator(".score").first().textContent(), /Searching…1 states/);
});

test("a route with thousands of turns is drawn, from afar and from near", async (t) => {
  const page = await visit(t);
  const side = 4000;
  const zigzag = Array.from({ length: 3 }, (_, row) =>
    Array.from({ length: side }, (_, col) => (col % 2 === 1 && row !== (col % 4 === 1 ? 2 : 0) ? "X" : ".")).join(""),
  );
  await paste(page, zigzag.join("\n"));
  await sees(page, /Cost 7,99\d/);
  // Blue in every column of the screen, and from near, far more of it in some than in others.
  const showsTurns = (leastRatio) => {
    const canvas = document.querySelector("canvas");
    const { data, width } = canvas.getContext("2d").getImageData(100, 0, canvas.width - 200, canvas.height);
    const heights = Array(width).fill(0);
    for (let at = 0; at < data.length; at += 4) heights[(at / 4) % width] += data[at + 2] > data[at] + 100;
    return heights.every(Boolean) && Math.max(...heights) >= leastRatio * Math.min(...heights);
  };
  await page.waitForFunction(showsTurns, 1);
  for (let times = 0; times < 12; times++) await press(page, "Zoom in");
  await page.waitForFunction(showsTurns, 3);
});
