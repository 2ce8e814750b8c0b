// What Emscripten's runtime offers the page.

export interface Files {
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  mkdirTree(path: string): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
  close(stream: {path: string; isWrite: boolean}): void;
  analyzePath(path: string): {exists: boolean};
}

export interface Program {
  FS: Files;
  SDL2?: {audioContext?: AudioContext};
}

export function makeFolderFor(files: Files, path: string): void {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
}

/** A file that is open keeps its old content, as on a disk. */
export function putFile(files: Files, path: string, bytes: Uint8Array): void {
  makeFolderFor(files, path);
  if (files.analyzePath(path).exists) files.unlink(path);
  files.writeFile(path, bytes);
}

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}
