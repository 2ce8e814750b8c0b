import {type Change, openDatabase, readChanges, write} from './database';
import {type Files, putFile} from './program';

/** As engine::Storage. */
enum State { kept, refused, full }

/** Keeps the player's folder, which the program has in memory, in step with the browser's storage and other tabs. */
export class Store {
  readonly folder = '/player';
  state = State.kept;

  private database: IDBDatabase | null = null;
  private readonly stamps = new Map<string, string>();
  private readonly unstored = new Set<string>();
  private readonly releases = new Map<number, () => void>();
  private readonly otherTabs = new BroadcastChannel('granary');
  private locksTaken = 0;
  private isApplying = false;
  private queue = Promise.resolve();
  private queued = 0;

  constructor(private readonly files: Files, private readonly onChange: () => void) {}

  async open(): Promise<void> {
    this.files.mkdirTree(this.folder);
    this.watchFiles();
    await this.inTurn(() => this.pull());
    this.otherTabs.onmessage = () => this.inTurn(() => this.pull());
  }

  get isWriting(): boolean {
    return this.queued > 0 && this.state === State.kept;
  }

  /** Gives 0 if another holds it and `waits` is false. A page that isn't served securely has no locks, and goes on. */
  async lock(name: string, waits: boolean): Promise<number> {
    const number = ++this.locksTaken;
    const isHeld = await new Promise<boolean>((answer) => {
      const hold = (lock: Lock | null): Promise<void> | undefined => {
        answer(lock !== null);
        return lock ? new Promise((release) => this.releases.set(number, release)) : undefined;
      };
      Promise.resolve().then(() => navigator.locks.request(`granary ${name}`, {ifAvailable: !waits}, hold))
        .catch(() => answer(true));
    });
    if (isHeld) await this.inTurn(() => this.pull());
    return isHeld ? number : 0;
  }

  /** Only once what was written under it is stored. */
  unlock(number: number): void {
    const release = this.releases.get(number);
    this.releases.delete(number);
    this.inTurn(async () => release?.());
  }

  private watchFiles(): void {
    const {close, unlink, rename} = this.files;
    this.files.close = (stream) => {
      if (stream.isWrite) this.note(stream.path);
      close(stream);
    };
    this.files.unlink = (path) => {
      unlink(path);
      this.note(path);
    };
    this.files.rename = (from, to) => {
      rename(from, to);
      this.note(from);
      this.note(to);
    };
  }

  /** The write waits until the program has ended its frame, so that a frame's changes are stored together. */
  private note(path: string): void {
    if (this.isApplying || !path.startsWith(`${this.folder}/`)) return;
    this.unstored.add(path);
    this.inTurn(() => this.push());
  }

  private inTurn(work: () => Promise<unknown>): Promise<void> {
    ++this.queued;
    this.queue = this.queue.then(work).then(() => undefined, (error: unknown) => this.fail(error))
      .finally(() => --this.queued);
    return this.queue;
  }

  /** A browser may close the connection of a tab in the background, so the next try makes a new one. */
  private fail(error: unknown): void {
    this.database?.close();
    this.database = null;
    this.state = error instanceof DOMException && error.name === 'QuotaExceededError' ? State.full : State.refused;
    this.onChange();
  }

  /** What can't be stored stays noted, and goes with the next write. */
  private async push(): Promise<void> {
    if (this.unstored.size === 0) return;
    this.database ??= await openDatabase();
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const changes = [...this.unstored].map((path): Change => ({
      key: [path, stamp],
      bytes: this.files.analyzePath(path).exists ? this.files.readFile(path) : undefined,
    }));
    this.unstored.clear();
    try {
      await write(this.database, changes);
    } catch (error) {
      for (const {key} of changes) this.unstored.add(key[0]);
      throw error;
    }
    changes.forEach((change) => this.remember(change));
    this.state = State.kept;
    this.otherTabs.postMessage(null);
  }

  private async pull(): Promise<void> {
    this.database ??= await openDatabase();
    const changes = await readChanges(this.database, this.stamps);
    this.isApplying = true;
    for (const change of changes) {
      const [path] = change.key;
      if (this.unstored.has(path)) continue;
      if (change.bytes) putFile(this.files, path, change.bytes);
      else if (this.files.analyzePath(path).exists) this.files.unlink(path);
      this.remember(change);
    }
    this.isApplying = false;
  }

  private remember({key, bytes}: Change): void {
    if (bytes) this.stamps.set(...key);
    else this.stamps.delete(key[0]);
  }
}
