// A static host on this machine, and a player at a real browser who goes by the page's outline.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtemp, readFile, rm} from 'node:fs/promises';
import {createServer} from 'node:http';
import {tmpdir} from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';
import {chromium} from 'playwright-core';

export const BUILD = fileURLToPath(new URL('../../../build/web', import.meta.url));
export const PHONE = {viewport: {width: 844, height: 390}, deviceScaleFactor: 2, hasTouch: true, isMobile: true};
export const WAYS = {Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1]};

const FOLDER = '/some/folder/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png'};
const OFF_THE_NETWORK = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking',
  '--disable-component-update', '--disable-sync'];

/** Serves the site under a subfolder, with no special headers. `delay` may hold a file back. */
export async function host(test, delay = async () => {}) {
  const sent = new Map();
  const server = createServer(async (request, response) => {
    const {pathname} = new URL(request.url, 'http://localhost');
    if (pathname === '/framed') {
      response.setHeader('content-type', 'text/html');
      return response.end(`<iframe src="${FOLDER}" style="position:fixed;inset:0;border:0;width:100%;height:100%">`);
    }
    const name = path.basename(pathname.slice(FOLDER.length)) || 'index.html';
    await delay(name);
    const bytes = pathname.startsWith(FOLDER) && await readFile(path.join(BUILD, 'site', name)).catch(() => null);
    if (bytes) sent.set(name, bytes.length);
    response.writeHead(bytes ? 200 : 404, {'content-type': TYPES[path.extname(name)] ?? 'application/octet-stream'});
    response.end(bytes || '');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  test.after(close);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {origin, url: origin + FOLDER, sent, close};
}

/** A folder that goes when the test and its browsers have ended. */
export async function scratch(test) {
  const folder = await mkdtemp(path.join(tmpdir(), 'granary-web-'));
  test.after(() => setTimeout(() => rm(folder, {recursive: true, force: true, maxRetries: 5}), 2000));
  return folder;
}

export async function launch(test, {profile, args = [], ...options} = {}) {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium']).toString().trim();
  const browser = await chromium.launchPersistentContext(profile ?? await scratch(test),
    {executablePath, args: [...OFF_THE_NETWORK, ...args], viewport: {width: 1280, height: 720}, ...options});
  browser.setDefaultTimeout(60_000);
  test.after(() => browser.close());
  return browser;
}

/** By each place of the campaign's first maze, the arrow that leads to its granary. */
async function waysHome() {
  const pack = await readFile(new URL('../../../data/packs/campaign.yaml', import.meta.url), 'utf8');
  const rows = pack.match(/map: \|\n((?: +#.*\n)+)/)[1].trim().split(/\s+/);
  const home = rows.findIndex((row) => row.includes('G'));
  const ways = new Map([[`${rows[home].indexOf('G')},${home}`, null]]);
  for (const place of ways.keys()) {
    const [x, y] = place.split(',').map(Number);
    for (const [way, [across, down]] of Object.entries(WAYS)) {
      const from = `${x - across},${y - down}`;
      if (rows[y - down][x - across] !== '#' && !ways.has(from)) ways.set(from, way);
    }
  }
  return ways;
}

export class Player {
  errors = [];

  /** At the title screen, in a new tab. */
  static async at(browser, url, screen = 'title') {
    const player = new Player(await browser.newPage());
    await player.page.goto(url);
    await player.sees({screen});
    return player;
  }

  constructor(page, frame = page) {
    this.page = page;
    this.frame = frame;
    page.on('pageerror', (error) => this.errors.push(error.stack));
  }

  async sees(facts) {
    const selector = Object.entries(facts).map(([name, value]) => `[data-${name}="${value}"]`).join('');
    await this.frame.locator(`#state${selector}`).waitFor({state: 'attached'}).catch(async () => {
      assert.fail(`no ${selector} in ${await this.frame.locator('#state').evaluate((state) => state.outerHTML)}\n` +
        `${await this.frame.locator('#cause').textContent()} ${this.errors}`);
    });
    assert.deepEqual(this.errors, []);
  }

  async reads(text, holder = '#state') {
    await this.frame.locator(holder).filter({hasText: text}).waitFor({state: 'attached'});
  }

  control(id) {
    return this.frame.locator(`#controls > [data-id="${id}"]:enabled`);
  }

  async centreOf(id) {
    const {x, y, width, height} = await this.control(id).boundingBox();
    return {x: x + width / 2, y: y + height / 2};
  }

  async click(...ids) {
    for (const id of ids) {
      const {x, y} = await this.centreOf(id);
      await this.page.mouse.click(x, y);
      await this.frames(2);
    }
  }

  async tap(...ids) {
    for (const id of ids) {
      await this.touch('touchStart', await this.centreOf(id));
      await this.touch('touchEnd');
      await this.frames(2);
    }
  }

  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send('Input.dispatchTouchEvent', {type, touchPoints});
  }

  async frames(count) {
    for (let frame = 0; frame < count; ++frame) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** As on a machine so slow that all of this comes before the next frame. */
  async withinOneFrame(act) {
    await this.page.evaluate(() => {
      window.granary.page.frames.soon = () => {};
    });
    await this.frames(2);
    await act();
    await this.page.evaluate(() => {
      delete window.granary.page.frames.soon;
      window.granary.page.frames.soon();
    });
  }

  async reload(screen = 'title') {
    await this.page.reload();
    await this.sees({screen});
  }

  /** Holds an arrow key until the mouse stands at that place. */
  async run(way, place) {
    await this.page.keyboard.down(`Arrow${way}`);
    await this.sees({place});
    await this.page.keyboard.up(`Arrow${way}`);
  }

  /** Taps the way home from wherever the mouse is, so that a key that a slow machine takes late changes nothing. */
  async winFirstLevel() {
    await this.sees({screen: 'play', level: 1});
    const ways = await waysHome();
    const facts = () => this.frame.locator('#state').evaluate((state) => ({...state.dataset}));
    for (let now = await facts(); now.outcome === 'unfinished'; now = await facts()) {
      if (ways.get(now.place)) await this.page.keyboard.press(`Arrow${ways.get(now.place)}`);
      await this.frames(12);
    }
    await this.sees({screen: 'result', outcome: 'won'});
  }

  /** Presses the last of these buttons, and gives the file that it downloads. */
  async download(folder, ...ids) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.click(...ids)]);
    const file = path.join(folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async upload(file, ...ids) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click(...ids)]);
    await chooser.setFiles(file);
  }

  async drop(name, text) {
    await this.page.evaluate(([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      dispatchEvent(new DragEvent('drop', {dataTransfer}));
    }, [name, text]);
  }

  /** Until the browser has stored all that the game has written. */
  async stored() {
    await this.page.waitForFunction(() => !window.granary.page.store.isWriting);
  }

  /** With GRANARY_SHOTS set to a folder, leaves a picture there. */
  async shot(name) {
    if (!process.env.GRANARY_SHOTS) return;
    await this.page.waitForTimeout(500);
    await this.page.screenshot({path: path.join(process.env.GRANARY_SHOTS, `web-${name}.png`)});
  }
}
