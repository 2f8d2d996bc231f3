// Runs the app. Only a worker can use the browser's files as SQLite needs to.
import loadApp, { Adjutant } from '$modules/adjutant_web.js';
import loadConverter, { convert } from '$modules/adjutant_web_converter.js';
import { filesHaveClosed, watchFiles } from './handles';

/** First one of the first two, and then one of the others for each request. */
export type Report =
  | { type: 'open' }
  | { type: 'shut'; stage: 'loading' | 'opening'; name: string; message: string }
  | { type: 'reply'; reply: string; crashed: boolean }
  /** The request has not been begun, and needs another worker. */
  | { type: 'lost' };

const report = (report: Report): void => postMessage(report);

let converter: 'unloaded' | 'wanted' | 'loaded' | 'crashed' = 'unloaded';

Object.assign(globalThis, {
  adjutantConvert(job: string, input: Uint8Array): string | undefined {
    if (converter !== 'loaded') {
      converter = 'wanted';
      return undefined;
    }
    try {
      return convert(job, input);
    } catch (panic) {
      converter = 'crashed';
      throw panic;
    }
  },
});

/** The app converts before it writes, so a request that lacked the converter can be made again. */
async function answer(app: Adjutant, request: string): Promise<string> {
  const reply = app.handle(request);
  if (converter !== 'wanted') return reply;
  converter = await loadConverter().then(
    () => 'loaded' as const,
    () => 'unloaded' as const,
  );
  return converter === 'loaded' ? app.handle(request) : reply;
}

async function start(): Promise<void> {
  let stage: 'loading' | 'opening' = 'loading';
  try {
    await loadApp();
    stage = 'opening';
    watchFiles();
    const [app, fault] = [await Adjutant.open(), Adjutant.fault()];
    onmessage = ({ data }: MessageEvent<string>) => {
      if (filesHaveClosed()) return report({ type: 'lost' });
      answer(app, data).then(
        (reply) => report({ type: 'reply', reply, crashed: converter === 'crashed' }),
        () => report({ type: 'reply', reply: fault, crashed: true }),
      );
    };
    report({ type: 'open' });
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    report({ type: 'shut', stage, name, message });
  }
}

void start();
