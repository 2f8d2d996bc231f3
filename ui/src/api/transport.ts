import { invoke, isTauri } from '@tauri-apps/api/core';
import { device } from './device.svelte';

export const inWindow: boolean = isTauri();

async function post(route: string, body: string): Promise<string> {
  const response = await fetch(route, { method: 'POST', body });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/** Carries one JSON request to the app, in a worker, through the window's command or over HTTP. */
export function send(request: string): Promise<string> {
  if (device.alone) return device.alone.send(request);
  return inWindow ? invoke<string>('request', { request }) : post('api', request);
}

/** Waits until the host's device has something new to show, or for some seconds. Gives the next `since`. */
export async function news(since: number): Promise<number> {
  return inWindow ? invoke<number>('news', { since }) : Number(await post('news', String(since)));
}
