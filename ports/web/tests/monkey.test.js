import assert from 'node:assert/strict';
import {test} from 'node:test';
import {host, launch, PHONE, Player} from './browser.js';

const EVENTS = Number(process.env.GRANARY_MONKEY_EVENTS ?? 300);
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Escape', 'Space', 'Tab', 'z', 'r'];
const PACK = 'levels: [{map: M.G, runs: [{by: A, recording: R20}]}, {time: none, need: {sacks: 1}, map: .MS.G}]';

/** Park and Miller's generator, so that a failure can be repeated. */
function dice(seed) {
  return (sides) => (seed = seed * 48271 % 2147483647) % sides;
}

test('a monkey at a phone with a keyboard never stops the game', async (t) => {
  const site = await host(t);
  const player = await Player.at(await launch(t, PHONE), site.url);
  const {page} = player;
  page.on('filechooser', () => {});
  const roll = dice(Number(process.env.GRANARY_MONKEY_SEED ?? 1));
  const anywhere = () => ({x: roll(PHONE.viewport.width), y: roll(PHONE.viewport.height)});
  const tapControl = async () => {
    const places = await page.locator('#controls > :enabled').evaluateAll((all) =>
      all.map((control) => control.getBoundingClientRect()).map((box) => ({x: box.x + box.width / 2, y: box.y + 9})));
    await player.touch('touchStart', places[roll(Math.max(1, places.length))] ?? anywhere());
    await player.touch('touchEnd');
  };
  const swipe = async () => {
    await player.touch('touchStart', anywhere());
    await player.touch('touchMove', anywhere());
    await player.touch('touchEnd');
  };
  const press = () => page.keyboard.press(KEYS[roll(KEYS.length)]);
  const acts = [tapControl, tapControl, tapControl, swipe, press, press];

  const screens = new Set();
  for (let event = 1; event <= EVENTS; ++event) {
    await (event % 100 === 0 ? player.drop('lane.yaml', PACK) : acts[roll(acts.length)]());
    await player.frames(1);
    screens.add(await page.locator('#state').getAttribute('data-screen'));
  }
  t.diagnostic(`seen: ${[...screens].join(' ')}`);
  assert.deepEqual(player.errors, []);
  assert.ok(await page.locator('#notice').isHidden(), await page.locator('#cause').textContent());
  assert.ok(screens.size > 2);
});
