/** Whether a key is meant for a screen, rather than a field or a sheet. */
export function isScreenKey(event: KeyboardEvent): boolean {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const taken = event.defaultPrevented || isTextField(event.target);
  return !modified && !taken && document.querySelector("dialog[open]") === null;
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}
