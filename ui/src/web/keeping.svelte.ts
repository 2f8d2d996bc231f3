interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

/** Safari, and every browser on an iPhone. It erases a site that has not been visited, unless that is installed. */
export const isWebKit = navigator.vendor.startsWith('Apple');
export const isInstalled = matchMedia('(display-mode: standalone)').matches;

/** How well this browser keeps the app and its battles. */
class Keeping {
  offline = $state<'loading' | 'ready' | 'failed'>('loading');
  /** The browser has promised not to clear the battles. A private window never does. */
  promised = $state<boolean>();
  update = $state.raw<ServiceWorker | null>(null);
  offer = $state.raw<InstallOffer>();
  private begun = false;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      // The browser's own banner could come up in a battle.
      event.preventDefault();
      this.offer = event as InstallOffer;
    });
    addEventListener('appinstalled', () => this.askForPromise());
  }

  /** Called once the app runs, so that the download for offline use does not hold up the first card. */
  begin(): void {
    if (this.begun) return;
    this.begun = true;
    void this.askForPromise();
    this.register().catch(() => (this.offline = 'failed'));
  }

  async install(): Promise<void> {
    await this.offer?.prompt();
    this.offer = undefined;
  }

  takeUpdate(): void {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.update?.postMessage('take over');
  }

  private async askForPromise(): Promise<void> {
    // Some browsers put the question to the player, who may never answer.
    this.promised = await navigator.storage.persisted().catch(() => false);
    this.promised ||= await navigator.storage.persist().catch(() => false);
  }

  private async register(): Promise<void> {
    const registration = await navigator.serviceWorker.register('service-worker.js');
    const look = (): void => {
      const { installing, waiting, active } = registration;
      this.update = active && waiting;
      this.offline = active ? 'ready' : (installing ?? waiting) ? 'loading' : 'failed';
      // The registration changes just after its worker does.
      (installing ?? waiting)?.addEventListener('statechange', () => setTimeout(look), { once: true });
    };
    registration.addEventListener('updatefound', look);
    look();
    // An installed app can stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  }
}

export const keeping = new Keeping();
