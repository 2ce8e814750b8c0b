import assert from 'node:assert/strict';
import {readFile} from 'node:fs/promises';
import {test} from 'node:test';
import {host, launch, PHONE, Player, scratch} from './browser.js';

const corridor = (name) => `name: ${name}\nlevels:\n  - map: |\n      #####\n      #M.G#\n      #####\n`;

/** In the editor: turns the road below the mouse into a wall, and names the level through an input method. */
async function drawAndName(player) {
  await player.click('editor');
  await player.sees({screen: 'editor'});
  await player.page.keyboard.press('ArrowDown');
  await player.page.keyboard.press('Space');
  await player.sees({editing: 'unsaved'});
  await player.click('name');
  const session = await player.page.context().newCDPSession(player.page);
  await session.send('Input.imeSetComposition', {text: 'maichang', selectionStart: 8, selectionEnd: 8});
  await session.send('Input.insertText', {text: '麦场'});
  await player.page.keyboard.press('Enter');
  await player.frames(2);
}

async function winCorridor(player) {
  await player.click('play', 'level-1');
  await player.run('Right', '3,1');
  await player.sees({screen: 'result', outcome: 'won'});
}

test('a level that was drawn and downloaded opens in a fresh profile', async (t) => {
  const {url} = await host(t);
  const author = await Player.at(await launch(t), url);
  await drawAndName(author);
  await author.shot('editor');
  await author.page.keyboard.press('Control+e');
  await author.sees({screen: 'naming'});
  await author.page.keyboard.type('My farm');
  const file = await author.download(await scratch(t), 'share', 'to-file');
  assert.match(await readFile(file, 'utf8'), /麦场[^]*#\.M.*\n +#\.#[^]*proof:/);

  const friend = await Player.at(await launch(t), url);
  await friend.upload(file, 'packs', 'add-file');
  await friend.reads('My farm', '[data-id=row-2]');
  await friend.shot('packs');
  await friend.click('play');
  await friend.reads('麦场', '[data-id=level-1]');
});

test('the editor saves with Ctrl+S, tests with F5, and shares through the clipboard', async (t) => {
  const browser = await launch(t, {permissions: ['clipboard-read', 'clipboard-write']});
  const player = await Player.at(browser, (await host(t)).url);
  await drawAndName(player);
  await player.page.keyboard.press('F5');
  await player.sees({screen: 'play'});
  await player.page.keyboard.press('Escape');
  await player.sees({screen: 'editor'});
  await player.page.keyboard.press('Control+s');
  await player.sees({editing: 'saved'});
  assert.doesNotMatch(await player.page.locator('#state').textContent(), /\/player/);
  await player.click('share');
  await player.sees({screen: 'naming'});
  const share = await player.centreOf('share');
  await player.withinOneFrame(async () => {
    await player.page.keyboard.type('Copied');
    await player.page.mouse.click(share.x, share.y);
  });
  await player.click('to-clipboard');
  await player.reads('copied', '#news');
  assert.match(await player.page.evaluate(() => navigator.clipboard.readText()), /name: Copied[^]*麦场/);

  await player.page.evaluate((text) => navigator.clipboard.writeText(text), corridor('Pasted'));
  player.page.on('dialog', (dialog) => dialog.accept());
  await player.page.keyboard.press('Control+s');
  await player.sees({editing: 'saved'});
  await player.stored();
  await player.reload();
  await player.page.keyboard.press('Control+v');
  await player.reads('Pasted', '#controls');
  await player.reads('Copied', '#controls');
});

test('a win, a pack and unsaved work survive a killed browser', async (t) => {
  const {url} = await host(t);
  const profile = await scratch(t);
  const browser = await launch(t, {profile});
  const player = await Player.at(browser, url);
  await player.drop('kept.yaml', corridor('Kept'));
  await player.sees({screen: 'packs'});
  await winCorridor(player);
  await player.stored();
  await player.reload();
  await drawAndName(player);
  await player.page.waitForFunction(() => window.granary.FS.analyzePath('/player/recovery/unsaved-1.yaml').exists &&
    window.granary.FS.readFile('/player/recovery/unsaved-1.yaml', {encoding: 'utf8'}).includes('麦场'));
  await player.stored();
  const {processInfo} = await (await browser.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const closed = browser.waitForEvent('close');
  process.kill(processInfo.find(({type}) => type === 'browser').id, 'SIGKILL');
  await closed;

  const again = await Player.at(await launch(t, {profile}), url, 'dialog');
  await again.page.keyboard.press('Enter');
  await again.sees({screen: 'editor'});
  assert.equal(await again.control('name').inputValue(), '麦场');
  const other = await Player.at(again.page.context(), url);
  await other.click('packs', 'row-2');
  await other.reads('1 of 1', '#texts');
});

test('two tabs keep both their records, and a backup takes them to a fresh profile', async (t) => {
  const {url} = await host(t);
  const browser = await launch(t);
  const tabs = [await Player.at(browser, url), await Player.at(browser, url)];
  for (const [index, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await tab.drop(`tab-${index}.yaml`, corridor(`Tab ${index}`));
    await tab.sees({screen: 'packs'});
  }
  await Promise.all(tabs.map(winCorridor));
  for (const tab of tabs) await tab.stored();
  await tabs[0].reload();
  const backup = await tabs[0].download(await scratch(t), 'settings', 'files', 'export');

  const moved = await Player.at(await launch(t), url);
  await moved.upload(backup, 'settings', 'files', 'import');
  await moved.reads('Records read: 2. New packs: 2.');
});

for (const [state, words, name] of [['refused', 'store anything', 'SecurityError'],
  ['full', 'storage is full', 'QuotaExceededError']]) {
  test(`where storage is ${state}, it says so and plays on`, async (t) => {
    const browser = await launch(t);
    await browser.addInitScript((errorName) => {
      const fail = () => {
        throw new DOMException('', errorName);
      };
      if (errorName === 'SecurityError') IDBFactory.prototype.open = fail;
      else IDBObjectStore.prototype.put = fail;
    }, name);
    const player = await Player.at(browser, (await host(t)).url);
    await player.drop('a.yaml', corridor('A'));
    await player.reads(words, '#news');
    await player.sees({screen: 'packs'});
    await winCorridor(player);
  });
}

test('on a phone, a level gets a par and a Chinese hint, and the solver shows its win', async (t) => {
  const player = await Player.at(await launch(t, PHONE), (await host(t)).url);
  await player.tap('editor', 'settings', 'medals', 'suggest');
  await player.reads('A known win meets the par.');
  await player.shot('phone-medals');
  await player.tap('done', 'settings', 'texts', 'hint-zh');
  await player.page.keyboard.insertText('往右走');
  await player.page.waitForFunction(() => document.querySelector('[data-id=hint-zh]').value === '往右走');
  await player.shot('phone-texts');
  await player.tap('done', 'settings', 'study');
  await player.reads('The solver wins in');
  await player.shot('phone-study');
});
