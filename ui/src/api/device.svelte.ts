import type { Reply, Request } from './wire';

/** What a guest's page has in place of the host's whole app. */
export interface GuestLine {
  exchange: (request: Request) => Promise<Reply>;
}

class Device {
  /** Set before a guest's page shows anything. */
  guest: GuestLine | undefined;
  /** Set in the web app, which runs the app itself and can invite nobody. */
  alone: { send: (request: string) => Promise<string> } | undefined;
  /** The host cannot be heard, so what is on the screen may be out of date. */
  cutOff = $state(false);
  /** By how many milliseconds, since a phone’s own clock can be minutes out. */
  hostIsAhead = $state(0);
}

export const device = new Device();
