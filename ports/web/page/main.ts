// Loads the program, starts it, and then fetches what the title screen can do without.
import {showProblem} from './notice';
import {Page} from './page';
import {fetchParcel, filesIn, type Parcel, unpack} from './parcels';
import {element, makeFolderFor, type Program} from './program';

declare const PARCELS: {program: Parcel; first: Parcel; later: Parcel[]};
declare function createGranary(settings: object): Promise<Program & {callMain(): void}>;

const RETRY_MILLISECONDS = 5000;
const isSite = !PARCELS.program.source.startsWith('#');

async function fetchFirstParcels(): Promise<[ArrayBuffer, ArrayBuffer]> {
  const bar = element<HTMLProgressElement>('bar');
  bar.max = PARCELS.program.size + PARCELS.first.size;
  const count = (bytes: number): void => {
    bar.value += bytes;
  };
  return Promise.all([fetchParcel(PARCELS.program, count), fetchParcel(PARCELS.first, count)]);
}

async function fetchLaterParcels(program: Program, page: Page): Promise<void> {
  for (const parcel of PARCELS.later) {
    let bytes: ArrayBuffer | null;
    while (!(bytes = await fetchParcel(parcel).catch(() => null)))
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    unpack(parcel, bytes, program.FS);
    ++page.arrivals;
    page.frames.soon();
  }
}

async function start(): Promise<void> {
  // A page on disk may not read the files beside it.
  if (isSite && location.protocol === 'file:')
    return location.replace(`granary.html${location.search}${location.hash}`);
  const parcels = await fetchFirstParcels().catch((error: unknown) => showProblem('unloaded', String(error)));
  if (!parcels) return;
  const [code, assets] = parcels;
  const [script, wasmBinary] = filesIn(PARCELS.program, code).values();
  if (!wasmBinary || !WebAssembly.validate(wasmBinary)) return showProblem('unable');
  // It defines createGranary.
  document.head.append(Object.assign(document.createElement('script'), {text: new TextDecoder().decode(script)}));

  const program = await createGranary({wasmBinary, canvas: element('canvas'), noInitialRun: true});
  const page = new Page(program);
  unpack(PARCELS.first, assets, program.FS);
  for (const {files} of PARCELS.later) files.forEach(([path]) => makeFolderFor(program.FS, path));
  await page.store.open();
  addEventListener('error', (event) => page.fail(event.message));
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof WebAssembly.RuntimeError) page.fail(event.reason.message);
  });
  element('notice').hidden = true;
  page.canvas.focus();
  Object.assign(program, {page}).callMain();
  Object.assign(window, {granary: program});  // for the benchmark

  await fetchLaterParcels(program, page);
  if (isSite && isSecureContext) await navigator.serviceWorker?.register('offline.js').catch(() => undefined);
}

if (element('notice').className === 'loading') start().catch((error: unknown) => showProblem('stopped', String(error)));
