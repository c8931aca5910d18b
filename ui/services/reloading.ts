// When the player's data is replaced under the page, whatever outlives a screen starts afresh.

type Refresh = () => void | Promise<void>;

const refreshers: Refresh[] = [];

/** For state that lasts as long as the page. A screen's own is made anew with the screen. */
export function onReload(refresh: Refresh): void {
  refreshers.push(refresh);
}

export async function refreshAll(): Promise<void> {
  await Promise.all(refreshers.map((refresh) => refresh()));
}
