import { expect, type Player } from './player';

export async function expectLegibleAcrossTheTable(screen: Player) {
  const smallest = await screen.page.evaluate(() => {
    const hasText = (it: Element) =>
      [...it.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim());
    const texts = [...document.querySelectorAll('.screen *:not(.unseen, small)')].filter(hasText);
    const scale = (it: Element) => (it instanceof SVGGraphicsElement ? (it.getScreenCTM()?.a ?? 0) : 1);
    return Math.min(...texts.map((it) => parseFloat(getComputedStyle(it).fontSize) * scale(it)));
  });
  // On a 40-inch screen that is a capital 10 mm high, or 1/300 of the distance.
  expect(smallest).toBeGreaterThanOrEqual(31);
}
