// The program and its assets, which come as a few gzipped parcels.
import {type Files, putFile} from './program';

/** As make_site.py describes it. */
export interface Parcel {
  /** A file beside the page or, from `#`, an element of it that holds the bytes in base64. */
  source: string;
  size: number;
  files: [path: string, size: number][];
}

export async function fetchParcel(parcel: Parcel, onBytes?: (count: number) => void): Promise<ArrayBuffer> {
  const inPage = parcel.source.startsWith('#') ? document.querySelector(parcel.source) : null;
  const response = await fetch(inPage ? `data:;base64,${inPage.textContent}` : parcel.source);
  inPage?.remove();
  if (!response.ok || !response.body) throw new Error(`${parcel.source}: ${response.status}`);
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** By path, in the parcel's order. */
export function filesIn(parcel: Parcel, bytes: ArrayBuffer): Map<string, Uint8Array<ArrayBuffer>> {
  const contents = new Map<string, Uint8Array<ArrayBuffer>>();
  let start = 0;
  for (const [path, size] of parcel.files) {
    contents.set(path, new Uint8Array(bytes, start, size));
    start += size;
  }
  return contents;
}

export function unpack(parcel: Parcel, bytes: ArrayBuffer, files: Files): void {
  for (const [path, content] of filesIn(parcel, bytes)) putFile(files, path, content);
}
