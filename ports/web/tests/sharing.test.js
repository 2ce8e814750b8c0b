import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import path from 'node:path';
import {test} from 'node:test';
import {BUILD, host, launch, PHONE, Player, scratch} from './browser.js';

const CLIPBOARD = {permissions: ['clipboard-read', 'clipboard-write']};
const native = (...words) => execFileSync(path.join(BUILD, '../release/bin/granary'), words).toString().trim();
const copied = (player) => player.page.evaluate(() => navigator.clipboard.readText());

/** A new level has the mouse at 2,2 and the granary at 18,10. */
async function winNewLevel(player) {
  await player.run('Right', '19,2');
  await player.run('Down', '19,11');
  await player.page.keyboard.press('ArrowUp');
  await player.sees({place: '19,10'});
  await player.page.keyboard.down('ArrowLeft');
  await player.sees({screen: 'result', outcome: 'won'});
  await player.page.keyboard.up('ArrowLeft');
}

test('a drawn level goes by link to a stranger, whose challenge comes back and is raced', async (t) => {
  const site = await host(t);
  const author = await Player.at(await launch(t, CLIPBOARD), site.url);
  await author.click('editor');
  for (const key of ['ArrowDown', 'ArrowDown', 'Space']) await author.page.keyboard.press(key);
  await author.sees({editing: 'unsaved'});
  await author.click('share');
  await author.frames(5);
  await author.click('share');
  await author.sees({screen: 'share'});
  await author.shot('share');
  await author.click('copy-link');
  const link = await copied(author);
  assert.ok(link.startsWith(`${site.url}#GRANARY:`), link);
  assert.match(native('check', link), /winnable/);

  const friend = await Player.at(await launch(t, CLIPBOARD), link, 'play');
  await winNewLevel(friend);
  await friend.click('share');
  await friend.page.keyboard.type('Ann');
  await friend.frames(3);
  await friend.click('copy-link');
  const challenge = await copied(friend);
  assert.match(native('import', challenge), /by: Ann, recording: /);

  await author.page.evaluate((address) => location.assign(address), challenge);
  await author.sees({screen: 'play'});
  await author.reads(/Ann: \d+\.\d\d s/);
  await winNewLevel(author);
  await author.reads(/You beat Ann|Ann is ahead|tie with Ann/);
  await author.shot('raced');
});

test('on a Chinese phone, a link from the command line starts its level, which is then kept', async (t) => {
  const site = await host(t);
  const pack = path.join(await scratch(t), 'lane.yaml');
  native('generate', '--size', '5x5', '--seed', '1', '-o', pack);
  const link = native('share', pack, '--site', site.url);
  const player = await Player.at(await launch(t, {...PHONE, locale: 'zh-CN'}), link, 'play');
  await player.tap('pause', 'give-up', 'keep');
  await player.sees({screen: 'packs'});
  await player.tap('share');
  await player.sees({screen: 'share'});
  await player.shot('phone-share');

  await player.page.evaluate((address) => location.assign(address), link.slice(0, -20));
  await player.reads('分享码不完整');
});
