import type {SystemClipboard} from './clipboard';
import type {Frames} from './frames';
import {characterOf, isForGame, positionOf} from './keys';

/** As engine/platform/web/events.cpp reads them. */
export type PageEvent =
  | {kind: 'key'; isDown: boolean; position: string; character: number; repeats: boolean; control: boolean;
      shift: boolean; alt: boolean}
  | {kind: 'click'; x: number; y: number}
  | {kind: 'field'; text: string}
  | {kind: 'drop'; path: string}
  | {kind: 'hidden'};

const MODIFIERS = ['Control', 'Meta', 'Shift', 'Alt'];

/** Gathers the events that SDL can't read itself, and wakes the program for those that it can. */
export class Input {
  private events: PageEvent[] = [];

  constructor(private readonly frames: Frames, clipboard: SystemClipboard, isEditing: () => boolean) {
    addEventListener('keydown', (event) => {
      const isTaken = isForGame(event, isEditing());
      if (isTaken) event.preventDefault();
      if (isTaken || MODIFIERS.includes(event.key)) this.addKey(event);
    });
    addEventListener('keyup', (event) => this.addKey(event));
    addEventListener('paste', (event) => {
      if (event.target instanceof HTMLInputElement) return;
      clipboard.notePaste(event.clipboardData?.getData('text/plain') ?? '');
      this.addKey(new KeyboardEvent('keydown', {code: 'KeyV', key: 'v', ctrlKey: true}));
      this.addKey(new KeyboardEvent('keyup', {code: 'KeyV', key: 'v'}));
    });
    addEventListener('contextmenu', (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
    document.addEventListener('visibilitychange', () => document.hidden ? this.add({kind: 'hidden'}) : frames.soon());
    // SDL queues a press at once, and so ahead of what was typed since the last frame, unless that goes first.
    addEventListener('pointerdown', () => this.events.length > 0 && frames.now(), true);
    for (const type of ['mouseup', 'touchend']) addEventListener(type, () => frames.now());
    for (const type of ['mousedown', 'mousemove', 'wheel', 'touchstart', 'touchmove', 'touchcancel', 'resize', 'blur'])
      addEventListener(type, () => frames.soon());
    this.followPads();
  }

  add(event: PageEvent): void {
    this.events.push(event);
    this.frames.soon();
  }

  take(): PageEvent[] {
    return this.events.splice(0);
  }

  private addKey(event: KeyboardEvent): void {
    const isDown = event.type === 'keydown';
    const control = event.ctrlKey || event.metaKey;
    this.add({kind: 'key', isDown, position: positionOf(event), character: characterOf(event), repeats: event.repeat,
      control, shift: event.shiftKey, alt: event.altKey});
    if (isDown && !event.repeat && (control || event.key === 'Enter')) this.frames.now();
  }

  /** A pad sends no events, so the program runs in every frame while there is one. */
  private followPads(): void {
    let count = 0;
    const poll = (): void => {
      this.frames.soon();
      if (count > 0) requestAnimationFrame(poll);
    };
    addEventListener('gamepadconnected', () => ++count === 1 && poll());
    addEventListener('gamepaddisconnected', () => --count);
  }
}
