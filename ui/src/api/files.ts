import { call } from './client';
import { inWindow } from './transport';
import type { FileBody, Paper } from './wire';

/** Bytes, not text: the app works out the encoding. */
export function fileBody(file: File): Promise<FileBody> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ base64: (reader.result as string).split('base64,')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
}

/** False if the player thought better of it. */
async function save(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (inWindow) {
    // Downloads are unreliable in webviews.
    const [dialog, fs] = await Promise.all([
      import('@tauri-apps/plugin-dialog'),
      import('@tauri-apps/plugin-fs'),
    ]);
    const path = await dialog.save({ defaultPath: name });
    if (path !== null) await fs.writeFile(path, bytes);
    return path !== null;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

export async function exportBattle(battle: number): Promise<boolean> {
  const { name, text } = await call('file', { type: 'export_battle', battle });
  return save(name, new TextEncoder().encode(text));
}

export async function printBuildings(battle: number, paper: Paper): Promise<boolean> {
  const { name, base64 } = await call('pdf', { type: 'print_buildings', battle, paper });
  return save(
    name,
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  );
}
