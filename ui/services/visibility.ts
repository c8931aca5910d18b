/**
 * Calls `pause` when the app goes out of sight. If that returns a function, it is called on the
 * app's return. The function that this returns stops the watching.
 */
export function whileHidden(pause: () => (() => void) | undefined): () => void {
  let resume: (() => void) | undefined;
  const onChange = (): void => {
    resume?.();
    resume = document.hidden ? pause() : undefined;
  };
  document.addEventListener("visibilitychange", onChange);
  return () => document.removeEventListener("visibilitychange", onChange);
}
