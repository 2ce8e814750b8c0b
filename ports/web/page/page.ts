import {SystemClipboard} from './clipboard';
import {Frames} from './frames';
import {Input} from './input';
import {showProblem} from './notice';
import {Outline} from './outline';
import {element, type Program} from './program';
import {Store} from './store';
import {Transfers} from './transfers';

/** WebGL without a GPU is emulated, and many times slower than the game's own drawing. */
function detectGpu(): boolean {
  const wanted = new URLSearchParams(location.search).get('renderer');
  if (wanted) return wanted === 'webgl';
  const gl = document.createElement('canvas').getContext('webgl', {failIfMajorPerformanceCaveat: true});
  if (!gl) return false;
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(String(name));
}

/** All that engine/platform/web asks of the browser. */
export class Page {
  readonly canvas = element<HTMLCanvasElement>('canvas');
  readonly hasGpu = detectGpu();
  readonly isTouchFirst = matchMedia('(pointer: coarse)').matches;
  readonly languages = navigator.languages.map((name) => name.replace(/-.*/, ''));
  readonly frames = new Frames();
  readonly clipboard = new SystemClipboard();
  readonly input: Input = new Input(this.frames, this.clipboard, () => this.outline.fact('editing') !== '');
  readonly outline = new Outline(this.canvas, (event) => this.input.add(event));
  readonly store: Store;
  readonly transfers: Transfers;
  readonly address = location.protocol.startsWith('http') ? location.origin + location.pathname : '';
  arrivals = 0;
  private link = location.hash;

  constructor(private readonly program: Program) {
    const wake = (): void => this.frames.soon();
    this.store = new Store(program.FS, wake);
    this.transfers = new Transfers(program.FS, wake, (path) => this.input.add({kind: 'drop', path}));
    this.followSound();
    addEventListener('hashchange', (event) => {
      this.link = new URL(event.newURL).hash;
      wake();
    });
    addEventListener('beforeunload', (event) => {
      if (this.outline.fact('editing') === 'unsaved' || this.store.isWriting) event.preventDefault();
    });
    // SDL can't draw again after a phone has taken the GPU's memory back. The recovery copy holds any edits.
    this.canvas.addEventListener('webglcontextlost', () => showProblem('lost'));
  }

  takeLink(): string {
    const link = this.link;
    this.link = '';
    // Once the player has left the level, a reload should not open it again.
    if (!link && location.hash && this.outline.fact('screen') === 'title')
      history.replaceState(null, '', location.pathname + location.search);
    return link;
  }

  showPixels(pixels: Uint32Array<ArrayBuffer>, width: number): void {
    const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    this.canvas.getContext('2d', {alpha: false})?.putImageData(new ImageData(bytes, width), 0, 0);
  }

  /** A browser allows it only as the answer to a press, and a phone's may not have it at all. */
  async fillScreen(isFull: boolean): Promise<void> {
    try {
      await (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // The page stays as it is.
    }
  }

  fail(cause: string): void {
    showProblem('stopped', cause);
  }

  /** A browser lets sound start only at an input. */
  private followSound(): void {
    const follow = (): void => {
      const context = this.program.SDL2?.audioContext;
      if (context) void (document.hidden ? context.suspend() : context.resume());
    };
    for (const type of ['keydown', 'mousedown', 'touchend']) addEventListener(type, follow, true);
    document.addEventListener('visibilitychange', follow);
  }
}
