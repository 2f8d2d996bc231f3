import { expect, Player, test as base, watchForErrors } from './player';
import { WiFi } from './wifi';

const sizes = { phone: { width: 360, height: 640 }, television: { width: 1920, height: 1080 } };

export type Guest = Player & { wifi: WiFi };

/** `scan` opens a link on a new device, with a Wi-Fi link of its own. */
export const test = base.extend<{ scan: (link: string, size?: keyof typeof sizes) => Promise<Guest> }>({
  scan: async ({ browser, player }, use) => {
    const [guests, errors]: [Guest[], string[]] = [[], []];
    await use(async (link, size = 'phone') => {
      const context = await browser.newContext({ viewport: sizes[size], hasTouch: size === 'phone' });
      const [page, wifi] = [await context.newPage(), await WiFi.to(link)];
      const guest = Object.assign(new Player(page, player.host, () => wifi.bringsAnswers), { wifi });
      guests.push(guest);
      watchForErrors(guest.page, errors);
      await guest.sitDown();
      await guest.page.goto(guest.wifi.through(link));
      return guest;
    });
    for (const { page, wifi } of guests)
      await page
        .context()
        .close()
        .then(() => wifi.close());
    expect(errors).toEqual([]);
  },
});

/** Another tab of the same browser, as a camera opens for each scan. */
export async function inANewTab(guest: Guest, link: string) {
  const tab = new Player(await guest.page.context().newPage(), guest.host);
  await tab.sitDown();
  await tab.page.goto(guest.wifi.through(link));
  return tab;
}

/** The link that the host's sheet is showing: everybody's, or the one for a phone in that seat. */
export async function shownLink(host: Player, seat?: string) {
  await expect(host.sheet.getByRole('figure')).toContainText(
    seat ? `For one phone: ${seat}` : 'Scan to join',
  );
  return await host.sheet.locator('code').innerText();
}
