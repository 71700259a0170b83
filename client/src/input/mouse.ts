/** On a Mac, Ctrl and a click is the right click. Most browsers there report it as the left button. */
export function isMacRightClick({ button, ctrlKey }: MouseEvent): boolean {
  return ctrlKey && button !== 1 && navigator.platform.startsWith('Mac');
}
