// The browser's part of the benchmark table. A frame's time is from the program's waking to its next wait, so it
// holds the drawing, the showing and the searches' turn.
import {execFileSync, spawnSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import path from 'node:path';
import {BUILD, host, launch, Player} from './browser.js';

const NATIVE = path.join(BUILD, '../release');
const CAMPAIGN = path.join(BUILD, '../../data/packs/campaign.yaml');
const MEGABYTE = 2 ** 20;

const endings = [];
const run = {after: (ending) => endings.unshift(ending)};
const site = await host(run);

const share = (values, part) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * part)];
const row = (name, figures) => console.log(name.padEnd(48), figures);

/** In a new browser, with that pack installed and chosen. */
async function withPack(text, work) {
  const browser = await launch(run);
  const player = await Player.at(browser, site.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  await player.drop('measured.yaml', text);
  await player.sees({screen: 'packs'});
  await work(player);
  await browser.close();
}

async function timeFrames(player, name, seconds) {
  const {times, turn, bytes} = await player.page.evaluate(async (milliseconds) => {
    const {frames} = window.granary.page;
    const next = Object.getPrototypeOf(frames).next.bind(frames);
    const measured = [];
    let [woken, shown, longestTurn] = [0, 0, 0];
    const {page} = window.granary;
    page.showPixels = (...pixels) => {
      Object.getPrototypeOf(page).showPixels.apply(page, pixels);
      shown = performance.now();
    };
    frames.next = (isWanted) => {
      if (woken) measured.push(performance.now() - woken);
      if (woken) longestTurn = Math.max(longestTurn, performance.now() - shown);
      return next(isWanted).then(() => woken = performance.now());
    };
    frames.soon();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    const memory = window.granary.HEAPU8.length + performance.memory.usedJSHeapSize;
    return {times: measured, turn: longestTurn, bytes: memory};
  }, seconds * 1000);
  const [median, usual, worst] = [0.5, 0.99, 1].map((part) => share(times, part)?.toFixed(1));
  row(name, `${times.length} frames, median ${median} ms, 99% ${usual} ms, worst ${worst} ms, ` +
    `longest search ${turn.toFixed(1)} ms, ${Math.round(bytes / MEGABYTE)} MB`);
}

const levels = readFileSync(CAMPAIGN, 'utf8').replace(/^journey:[^]*/m, '').split(/^(?= {2}- id)/m).slice(1);
const level = (id) => `levels:\n${levels.find((text) => text.startsWith(`  - id: ${id}\n`))}`;
const withoutProofs = (pack) => pack.replace(/^ +(grain-)?proof:.*\n( {6}.*\n)*/gm, '');
const generated = (size, loops) => `levels:\n  - generate: {size: ${size}, loops: ${loops}, seed: 1}\n`;

const starting = performance.now();
const first = await launch(run);
const opening = performance.now();
const newcomer = await Player.at(first, site.url);
row('To the title', `${((performance.now() - opening) / 1000).toFixed(2)} s, after the browser's own ` +
  `${((opening - starting) / 1000).toFixed(2)} s`);
const link = execFileSync(path.join(NATIVE, 'granary'), ['share', CAMPAIGN, '--level', 'old-tom', '--site', site.url]);
const asking = performance.now();
await newcomer.click('daily');
await newcomer.sees({screen: 'daily'});
row("Making today's run", `${((performance.now() - asking) / 1000).toFixed(2)} s`);
await first.close();

const second = await launch(run);
const following = performance.now();
const visitor = await Player.at(second, link.toString().trim(), 'play');
await visitor.page.keyboard.press('ArrowDown');
await visitor.page.locator('#state:not([data-moves="0"])').waitFor({state: 'attached'});
row('From a link to the first move', `${((performance.now() - following) / 1000).toFixed(2)} s`);
await second.close();

for (const [name, pack, keys] of [['A maze with cats', level('the-farm-cats'), ['Left']],
  ['A scrolling maze', generated('99x75', 1), ['Right', 'Down']], ['A side level', level('hay-hills'), ['Right']]]) {
  await withPack(pack, async (player) => {
    await player.click('play', 'level-1');
    await player.sees({screen: 'play'});
    for (const key of keys) await player.page.keyboard.down(`Arrow${key}`);
    await timeFrames(player, name, 3);
  });
}

await withPack(generated('61x61', 0.5), async (player) => {
  await player.click('play', 'level-1');
  await player.page.keyboard.press('Escape');
  await player.click('routes', 'shortest');
  await timeFrames(player, 'Counting routes until memory runs out', 25);
});

const largest = execFileSync(path.join(NATIVE, 'granary'), ['generate', '--size', '2047x2047', '--loops', '0.1'],
  {maxBuffer: 8 * MEGABYTE}).toString();
await withPack(withoutProofs(largest).replaceAll('#...#', '#.~.#'), async (player) => {
  await timeFrames(player, 'Proving 2047x2047 with mud', 3);
  await player.click('edit');
  await player.page.keyboard.press('Space');
  await timeFrames(player, 'Its live check in the editor', 5);
});
await withPack(withoutProofs(`levels:\n${levels.join('')}`),
  (player) => timeFrames(player, 'Proving the campaign without its proofs', 5));

const solving = (...command) => parseFloat(spawnSync(command[0], [...command.slice(1), CAMPAIGN]).stderr);
const best = (...command) => Math.min(...[1, 2, 3].map(() => solving(...command)));
const native = best(path.join(NATIVE, 'bin/granary_agreement'));
const web = best(process.execPath, path.join(BUILD, 'bin/granary_agreement.js'));
row('Solving the campaign, against native', `${web.toFixed(2)} s, ${(web / native).toFixed(2)} times as long`);

for (const ending of endings) await ending();
