import {element, type Files, putFile} from './program';

/** One more than the game reads, so that it says itself that a file is too large. */
const MOST_BYTES = 64 * 1024 * 1024 + 1;
const DOWNLOAD_MILLISECONDS = 60_000;

/** Files on their way in and out: by the picker, by a drop, and as downloads. */
export class Transfers {
  private readonly picker = element<HTMLInputElement>('picker');
  private picked: string | null = null;

  constructor(private readonly files: Files, onPicked: () => void, onDropped: (path: string) => void) {
    this.picker.addEventListener('change', async () => {
      const file = this.picker.files?.[0];
      if (!file) return;
      this.picked = await this.receive(file);
      onPicked();
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', async (event) => {
      event.preventDefault();
      for (const file of [...(event.dataTransfer?.files ?? [])]) onDropped(await this.receive(file));
    });
  }

  ask(): void {
    this.picked = null;
    this.picker.value = '';
    this.picker.click();
  }

  takePicked(): string | null {
    const path = this.picked;
    this.picked = null;
    return path;
  }

  /** Where the program writes a file that is to be downloaded. */
  placeFor(name: string): string {
    this.files.mkdirTree('/outgoing');
    return `/outgoing/${name}`;
  }

  download(path: string): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.files.readFile(path)], {type: 'application/octet-stream'}));
    link.download = path.slice(path.lastIndexOf('/') + 1);
    link.click();
    this.files.unlink(path);
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
  }

  /** A folder, or a file that has gone, gives a path with nothing at it, and the game says that it can't read it. */
  private async receive(file: File): Promise<string> {
    const path = `/incoming/${file.name}`;
    const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => null);
    if (bytes) putFile(this.files, path, new Uint8Array(bytes));
    else if (this.files.analyzePath(path).exists) this.files.unlink(path);
    return path;
  }
}
