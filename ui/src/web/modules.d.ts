// What the crates `web` and `web-converter` export.

declare module '$modules/adjutant_web.js' {
  export default function load(): Promise<unknown>;
  export class Adjutant {
    static open(): Promise<Adjutant>;
    static fault(): string;
    handle(request: string): string;
  }
}

declare module '$modules/adjutant_web_converter.js' {
  export default function load(): Promise<unknown>;
  export function convert(job: string, input: Uint8Array): string;
}
