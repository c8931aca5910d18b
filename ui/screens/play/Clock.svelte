<!-- One side's time. -->
<script lang="ts">
  import type { Dial, Side } from "../../backend/commands";
  import { t } from "../../words/say";
  import { timeShown } from "./clock-words";

  const SHORT_OF_TIME_MS = 20_000;

  const { dial, side, isOn }: { dial: Dial; side: Side; isOn: boolean } = $props();
</script>

<span
  class={["clock", { isOn, isShort: dial.milliseconds < SHORT_OF_TIME_MS }]}
  role="timer"
  aria-label={t("play-time-of", { side })}
>
  <strong>{timeShown(dial.milliseconds)}</strong>
  {#if dial.movesToGo !== null}
    <small>{t("play-moves-to-go", { count: dial.movesToGo })}</small>
  {/if}
</span>

<style>
  .clock {
    display: grid;
    flex: none;
    justify-items: center;
    min-width: 3.6em;
    padding: 0.15em 0.4em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);
    /* It shares its height with the board, so it can grow only so far. */
    font-size: min(1.1875rem, max(19px, 2.8vh));
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
    white-space: nowrap;
  }

  small {
    font-size: 0.6em;
  }

  .isOn {
    border-color: var(--accent);
    background: var(--surface);
    color: var(--text);
  }

  .isOn.isShort {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--on-accent);
  }
</style>
