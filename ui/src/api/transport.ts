import { invoke, isTauri } from '@tauri-apps/api/core';

export const inWindow: boolean = isTauri();

/** Carries one JSON request to the app, through the window's one command or over HTTP. */
export async function send(request: string): Promise<string> {
  if (inWindow) return invoke<string>('request', { request });
  const response = await fetch('api', { method: 'POST', body: request });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}
