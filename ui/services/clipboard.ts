// WebKit allows a copy only during the click, so the clipboard is handed a promise of its contents.

const copy = (type: string, blob: Promise<Blob>): Promise<void> =>
  navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);

export const copyPng = (png: Promise<Blob>): Promise<void> => copy("image/png", png);

/** Whether it was copied. A text that turns out `null` leaves the clipboard as it was. */
export async function copyText(text: Promise<string | null>): Promise<boolean> {
  const type = "text/plain";
  const blob = text.then((it) => (it === null ? Promise.reject() : new Blob([it], { type })));
  const written = copy(type, blob);
  // The text's own failure says more than the clipboard's.
  await Promise.allSettled([blob, written]);
  if ((await text) === null) return false;
  await written;
  return true;
}
