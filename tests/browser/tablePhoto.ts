import type { Browser } from '@playwright/test';

const dot = (name: string, x: number, y: number, style = '') =>
  `<i id="${name}" style="position:absolute;left:${x * 100}%;top:${y * 100}%;translate:-50% -50%;${style}"></i>`;
const patch = (x: number, y: number, size: number, colour: string) =>
  dot('', x, y, `width:${size}px;height:${size * 0.7}px;border-radius:40%;background:${colour}`);

/** A table of 3 by 2, seen from 40 degrees above. Its corners are shares of the picture, from the near left. */
export async function tablePhoto(browser: Browser, deviceScaleFactor = 1) {
  const viewport = { width: 1000, height: 750 };
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  await page.setContent(`<body style="margin:0;height:750px;display:grid;place-content:center;background:#5b4636;perspective:1100px">
    <div style="position:relative;width:720px;height:480px;background:#7d9a54;transform:rotateX(50deg) rotateZ(10deg)">
      ${dot('', 0.5, 0.5, 'width:720px;height:26px;background:#c9b58a')}
      ${patch(0.2, 0.25, 150, '#38602f')}${patch(0.75, 0.72, 120, '#38602f')}${patch(0.62, 0.3, 60, '#8d8577')}
      ${dot('c0', 0, 1)}${dot('c1', 1, 1)}${dot('c2', 1, 0)}${dot('c3', 0, 0)}
    </div>`);
  const corners = await page.evaluate(() =>
    [0, 1, 2, 3]
      .map((at) => (document.getElementById(`c${at}`) as HTMLElement).getBoundingClientRect())
      .map(({ x, y }) => [x / 1000, y / 750]),
  );
  const buffer = await page.screenshot({ type: 'jpeg' });
  await page.close();
  return { file: { name: 'table.jpg', mimeType: 'image/jpeg', buffer }, corners };
}
