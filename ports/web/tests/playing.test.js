import assert from 'node:assert/strict';
import {readFile} from 'node:fs/promises';
import {test} from 'node:test';
import {host, launch, PHONE, Player, WAYS} from './browser.js';

test('a level won by keys is still won after a reload, and no other host is asked', async (t) => {
  const site = await host(t);
  const browser = await launch(t);
  const asked = [];
  browser.on('request', (request) => asked.push(request.url()));
  const player = await Player.at(browser, site.url);
  await player.shot('title');
  await player.page.keyboard.press('Enter');
  await player.sees({screen: 'story'});
  await player.page.keyboard.press('Enter');
  await player.winFirstLevel();
  await player.shot('won');
  assert.equal(await player.page.evaluate(() => window.granary.SDL2.audioContext.state), 'running');
  await player.reload();
  await player.reads('level 2', '[data-id=play]');
  assert.deepEqual(asked.filter((url) => !url.startsWith(site.url) && !url.startsWith('data:')), []);
});

test('on a Chinese phone, a level won by swipes is still won after a reload', async (t) => {
  const player = await Player.at(await launch(t, {...PHONE, locale: 'zh-CN'}), (await host(t)).url);
  await player.sees({language: 'zh'});
  assert.deepEqual(await player.page.locator('#canvas').evaluate(({width, height}) => [width, height]), [1688, 780]);
  await player.shot('phone-title');
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(canvas.width - 8, canvas.height - 8, 1, 1)
    .data.slice(0, 3)];
  assert.notDeepEqual(await player.page.locator('#canvas').evaluate(corner), [0, 0, 0]);
  await player.tap('play');
  await player.shot('phone-story');
  await player.tap('go-on');
  await player.shot('phone-maze');
  const swipes = 'Left 3,5 Down 3,7 Left 1,7 Up 1,3 Right 5,3 Up 5,1 Right 9,1 Down 9,3 Left 7,3 Down 7,7 Right 9,7 ' +
    'Down 9,9';
  for (const [, way, place] of swipes.matchAll(/(\w+) (\S+)/g)) {
    await player.touch('touchStart', {x: 400, y: 220});
    await player.touch('touchMove', {x: 400 + 50 * WAYS[way][0], y: 220 + 50 * WAYS[way][1]});
    await Promise.all([player.touch('touchEnd'), player.sees({place})]);
    await player.page.waitForTimeout(150);
  }
  await player.sees({screen: 'result', outcome: 'won'});
  await player.shot('phone-won');
  await player.reload();
  await player.reads('2', '[data-id=play]');

  await player.page.setViewportSize({width: 390, height: 844});
  await player.page.waitForFunction(() => document.querySelector('[data-id=play]').offsetTop > 250 &&
    document.querySelector('[data-id=settings]').offsetLeft < 300);
  await player.frames(2);
  await player.shot('phone-upright-title');
  assert.notDeepEqual(await player.page.locator('#canvas').evaluate(corner), [0, 0, 0]);
  await player.tap('play');
  await player.sees({screen: 'play', level: 2});
  await player.shot('phone-upright');
});

test('by touch, the map is dragged and walked, and the daily run is made', async (t) => {
  const player = await Player.at(await launch(t, PHONE), (await host(t)).url);
  await player.tap('levels', 'level-2');
  await player.sees({screen: 'map', chosen: 2});
  await player.page.waitForTimeout(1000);
  await player.shot('phone-map');
  const before = await player.centreOf('level-3');
  await player.touch('touchStart', {x: 500, y: 120});
  await player.touch('touchMove', {x: 440, y: 120});
  await player.touch('touchEnd');
  await player.frames(3);
  assert.ok((await player.centreOf('level-3')).x < before.x - 40);
  await player.tap('back', 'daily');
  await player.sees({screen: 'daily'});
  await player.shot('phone-daily');
  await player.tap('level-3');
  await player.sees({screen: 'play', level: 3});
});

test('a side level is won with two thumbs', async (t) => {
  const player = await Player.at(await launch(t, PHONE), (await host(t)).url);
  await player.drop('step.yaml', `levels:
  - view: side
    map: |
${'      ..............\n'.repeat(5)}      .M......#...G.
      ##############
`);
  await player.sees({screen: 'packs'});
  await player.tap('play', 'level-1');
  await player.shot('phone-side');
  const right = {...await player.centreOf('right'), id: 1};
  await player.touch('touchStart', right);
  await player.sees({place: '7,5'});
  await player.touch('touchStart', right, {...await player.centreOf('jump'), id: 2});
  await player.sees({outcome: 'won'});
});

test('a level with every moving part is won with one thumb', async (t) => {
  const player = await Player.at(await launch(t, {...PHONE, locale: 'zh-CN'}), (await host(t)).url);
  const pack = new URL('../../../tests/e2e/moving-parts.yaml', import.meta.url);
  await player.drop('parts.yaml', await readFile(pack, 'utf8'));
  await player.sees({screen: 'packs'});
  await player.tap('play', 'level-1');
  const [right, up, down] = await Promise.all(['right', 'up', 'down'].map((id) => player.centreOf(id)));
  const rightAndUp = {x: right.x, y: up.y - 8};
  await player.touch('touchStart', rightAndUp);
  await player.sees({place: '41,2'});
  await player.shot('phone-parts');
  await player.touch('touchMove', down);
  await player.sees({place: '44,9'});
  await player.touch('touchMove', right);
  await player.sees({outcome: 'won'});
});

test('a hidden tab pauses the game and its sound', async (t) => {
  const player = await Player.at(await launch(t), (await host(t)).url);
  await player.click('play', 'go-on');
  await player.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', {value: true});
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await player.reads('Paused');
  await player.page.waitForFunction(() => window.granary.SDL2.audioContext.state === 'suspended');
});

test('the game plays through WebGL too', async (t) => {
  const browser = await launch(t, {args: ['--enable-unsafe-swiftshader'], viewport: {width: 640, height: 480}});
  const player = await Player.at(browser, `${(await host(t)).url}?renderer=webgl`);
  assert.ok(await player.page.locator('#canvas').evaluate((canvas) => canvas.getContext('webgl') !== null));
  await player.click('play', 'go-on');
  await player.run('Left', '3,5');
  await player.shot('webgl');
});

test('a puzzle is won by touch, with a wait and an undo on the way', async (t) => {
  const player = await Player.at(await launch(t, PHONE), (await host(t)).url);
  await player.drop('gate.yaml', 'levels:\n  - time: none\n    need: {sacks: 1}\n    map: GP.SM#p.T\n');
  await player.sees({screen: 'packs'});
  await player.tap('play', 'level-1');
  const swipeLeft = async (place) => {
    await player.touch('touchStart', {x: 400, y: 300});
    await player.touch('touchMove', {x: 340, y: 300});
    await player.touch('touchEnd');
    await player.sees({place});
  };
  await player.tap('jump');
  await swipeLeft('3,0');
  await player.shot('phone-puzzle');
  await player.tap('rewind');
  await player.sees({place: '4,0'});
  for (const place of ['3,0', '2,0', '1,0', '0,0']) await swipeLeft(place);
  await player.sees({screen: 'result', outcome: 'won'});
});
