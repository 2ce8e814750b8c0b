// The player's files in IndexedDB. A key is a path and a stamp that is new at each write, so the keys alone say
// which files have changed.

export type Key = [path: string, stamp: string];
/** Without bytes, the file is removed. */
export interface Change {
  key: Key;
  bytes?: Uint8Array;
}

const TABLE = 'files';
const PATIENCE_MILLISECONDS = 5000;

export function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('granary', 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error('the database does not answer')), PATIENCE_MILLISECONDS);
  });
}

function ended(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/** All of them or none. */
export async function write(database: IDBDatabase, changes: Change[]): Promise<void> {
  const transaction = database.transaction(TABLE, 'readwrite', {durability: 'strict'});
  const table = transaction.objectStore(TABLE);
  for (const {key, bytes} of changes) {
    table.delete(IDBKeyRange.bound([key[0]], [key[0], []]));
    if (bytes) table.put(bytes, key);
  }
  transaction.commit();
  await ended(transaction);
}

/** What differs from `stamps`, which gives the stamp of each path. */
export async function readChanges(database: IDBDatabase, stamps: Map<string, string>): Promise<Change[]> {
  const transaction = database.transaction(TABLE);
  const table = transaction.objectStore(TABLE);
  const changes: Change[] = [];
  const listing = table.getAllKeys();
  listing.onsuccess = () => {
    const stored = new Map(listing.result as Key[]);
    for (const key of stamps) if (!stored.has(key[0])) changes.push({key});
    for (const key of stored) {
      if (stamps.get(key[0]) === key[1]) continue;
      const reading = table.get(key);
      reading.onsuccess = () => changes.push({key, bytes: reading.result});
    }
  };
  await ended(transaction);
  return changes;
}
