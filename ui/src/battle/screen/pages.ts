/** How long the table screen shows each page of a large force. */
export const PAGE_MS = 8000;

/** For a list whose items differ in height. Each page starts with the first item that the last one cut off. */
export function turnPages(list: HTMLElement): () => void {
  const timer = setInterval(() => {
    const { top, bottom } = list.getBoundingClientRect();
    const next = [...list.children]
      .map((item) => item.getBoundingClientRect())
      .find((item) => item.bottom > bottom + 1);
    // An item that is taller than the list takes more than one page.
    const step = next && (next.top > top + 1 ? next.top - top : bottom - top);
    list.scrollTop = step === undefined ? 0 : list.scrollTop + step;
  }, PAGE_MS);
  return () => clearInterval(timer);
}
