// The built site in Chromium, which is found on the PATH or in `CHROMIUM`.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

let server;
let browser;

function executable() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

before(async () => {
  const root = fileURLToPath(new URL("..", import.meta.url));
  server = await preview({ root, logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
  browser = await chromium.launch({ executablePath: executable() });
});

after(async () => {
  await browser?.close();
  await server?.close();
});

export function repositoryFile(path) {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

// A page with storage of its own. The test fails if the page throws, or asks another host for anything.
export async function visit(test, hash = "", options = {}) {
  const [address] = server.resolvedUrls.local;
  const context = await browser.newContext({ locale: "en-US", viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.requested = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error.message));
  await context.route("**", (route) => {
    const url = route.request().url();
    page.requested.push(url);
    if (url.startsWith(address)) return route.continue();
    faults.push(url);
    return route.abort();
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address + hash);
  return page;
}

export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).last().click();
}

export async function paste(page, map) {
  await press(page, "Open or paste");
  await page.getByLabel("A pasted map").fill(map);
  await press(page, "Open");
}

export function write(page, label, text) {
  return page.getByRole("textbox", { name: label, exact: true }).fill(text);
}
