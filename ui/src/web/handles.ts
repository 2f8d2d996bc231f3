// WebKit closes every open file when its network process dies, as it may while a phone sleeps, and tells nobody.

interface Handle {
  getSize: () => number;
}

/** TypeScript has this only in a worker's library. */
type Files = { createSyncAccessHandle: () => Promise<Handle> };

/** SQLite's pool keeps all of its files open, so one speaks for the rest. */
let witness: Handle | undefined;

export function watchFiles(): void {
  const files = FileSystemFileHandle.prototype as unknown as Files;
  const open = files.createSyncAccessHandle;
  files.createSyncAccessHandle = async function () {
    return (witness = await open.call(this));
  };
}

export function filesHaveClosed(): boolean {
  try {
    witness?.getSize();
    return false;
  } catch {
    return true;
  }
}
