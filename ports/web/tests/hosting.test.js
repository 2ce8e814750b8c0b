import assert from 'node:assert/strict';
import {copyFile} from 'node:fs/promises';
import path from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {BUILD, host, launch, Player, scratch} from './browser.js';

test('the title needs at most 3 MB, and the rest follows', async (t) => {
  let release;
  const held = new Promise((resolve) => release = resolve);
  const site = await host(t, (name) => /^(sounds|music|chinese|emoji)/.test(name) && held);
  const player = await Player.at(await launch(t, {locale: 'zh-CN'}), site.url);
  await player.reads('开始', '[data-id=play]');
  const bytes = [...site.sent.values()].reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes before the title`);
  assert.ok(bytes <= 3e6, `${bytes} bytes`);
  await player.shot('before-the-rest');
  release();
  await player.page.waitForFunction(() => window.granary.page.arrivals === 4);
  await player.click('play', 'go-on');
  await player.sees({screen: 'play'});
});

test('once loaded it works offline, and the browser can install it', async (t) => {
  const site = await host(t);
  const browser = await launch(t);
  const player = await Player.at(browser, site.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await browser.newCDPSession(player.page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  site.close();
  await player.reload();
  await player.page.waitForFunction(() => window.granary.page.arrivals === 4);
});

test('the single file plays from the disk, and keeps a win', async (t) => {
  const file = path.join(await scratch(t), '粮仓.html');
  await copyFile(path.join(BUILD, 'granary.html'), file);
  const player = await Player.at(await launch(t), pathToFileURL(file).href);
  await player.click('play', 'go-on');
  await player.winFirstLevel();
  await player.reload();
  await player.reads('level 2', '[data-id=play]');
});

test('it plays in a frame', async (t) => {
  const page = await (await launch(t)).newPage();
  await page.goto(`${(await host(t)).origin}/framed`);
  const player = new Player(page, page.frameLocator('iframe'));
  await player.click('play', 'go-on');
  await player.run('Left', '3,5');
});

test('a browser without WebAssembly, and a failed download, get a plain message', async (t) => {
  const {url} = await host(t);
  const browser = await launch(t);
  const old = await browser.newPage();
  await old.addInitScript(() => delete window.WebAssembly);
  await old.goto(url);
  assert.match(await old.locator('#notice').innerText(), /can't run Granary/);

  const cut = await browser.newPage();
  await cut.route('**/program-*', (route) => route.abort());
  await cut.goto(url);
  await cut.getByText('could not be loaded').waitFor();
});
