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

  async reload(screen = 'title') {
    await this.page.reload();
    await this.sees({screen});
  }

  /** Holds each set of keys until the mouse stands at its place, so that a slow machine changes nothing. */
  async run(stages) {
    for (const [place, ...keys] of stages) {
      for (const key of keys) {
        await this.page.keyboard.down(`Arrow${key}`);
        await this.frames(3);  // so that the game has seen it before the next
      }
      await this.sees({place});
      await this.page.waitForTimeout(150);
      for (const key of keys) await this.page.keyboard.up(`Arrow${key}`);
    }
  }

  async winFirstLevel() {
    await this.sees({screen: 'play', level: 1});
    await this.run([['3,5', 'Left'], ['3,7', 'Down'], ['1,7', 'Left'], ['9,1', 'Up', 'Right'], ['9,5', 'Down'],
      ['7,3', 'Up', 'Left'], ['7,7', 'Down'], ['9,9', 'Right', 'Down']]);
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
