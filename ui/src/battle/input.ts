/** Presses the button whose `aria-keyshortcuts` names the key, so each shortcut is declared once. */
export function pressShortcut(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const typing = target.closest('input, select, textarea') !== null && event.key !== 'Escape';
  if (typing || event.altKey || event.repeat || document.querySelector('dialog')) return;
  const control = event.ctrlKey || event.metaKey;
  const key = `${control ? 'control+' : ''}${control && event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}`;
  const buttons = document.querySelectorAll<HTMLButtonElement>('button[aria-keyshortcuts]:enabled');
  const names = (button: HTMLElement): string[] | undefined =>
    button.getAttribute('aria-keyshortcuts')?.toLowerCase().split(' ');
  const button = [...buttons].find((it) => names(it)?.includes(key) && !it.closest('[inert], .away'));
  if (button) event.preventDefault();
  button?.click();
}

/** 1 to 9, and 0 for 10. */
export function digitKey(number: number): string | undefined {
  return number >= 1 && number <= 10 ? String(number % 10) : undefined;
}
