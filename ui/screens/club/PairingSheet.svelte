<!-- Plays a pairing on this device, or takes its result from a real board. -->
<script lang="ts">
  import type { Outcome, Pairing, RoundRobinView, Seats } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, t } from "../../words/say";
  import Person from "./Person.svelte";
  import { called, entrantAt } from "./words";

  interface Props {
    view: RoundRobinView;
    pairing: Pairing;
    onplay: (seats: Seats) => Promise<void>;
    onenter: (seats: Seats, outcome: Outcome) => Promise<void>;
    onclose: () => void;
  }

  const { view, pairing, onplay, onenter, onclose }: Props = $props();

  let problem: Phrase | undefined = $state.raw();

  const { seats, outcome, played, isEntered, isBegun } = $derived(pairing);
  const [red, white] = $derived([entrantAt(view, seats.red), entrantAt(view, seats.white)]);
  const absent = $derived([red, white].find(({ player }) => player === null));
  const results: [Outcome, string][] = $derived([
    ["red-won", t("club-name-won", { name: called(red) })],
    ["drawn", t("club-draw")],
    ["white-won", t("club-name-won", { name: called(white) })],
  ]);

  function attempt(work: Promise<void>): void {
    work.then(onclose, (error: unknown) => (problem = explain(error)));
  }

  /** Choosing what the game itself says needs no entry to overrule it. */
  const enter = (chosen: Outcome): void =>
    attempt(onenter(seats, chosen === played ? "unknown" : chosen));
</script>

<Sheet title={t("club-pairing")} {onclose}>
  <div class="part">
    <p>
      <Person of={red} /><span class="piece" role="img" aria-label={t("common-red")}
        ><Piece piece="red-man" /></span
      >
    </p>
    <p>
      <Person of={white} /><span class="piece" role="img" aria-label={t("common-white")}
        ><Piece piece="white-man" /></span
      >
    </p>
  </div>
  {#if outcome === "unknown" && absent}
    <p class="muted">{t("club-absent", { name: called(absent) })}</p>
  {:else if outcome === "unknown"}
    <button type="button" class="button primary" onclick={() => attempt(onplay(seats))}>
      {isBegun ? t("club-carry-on") : t("club-play-here")}
    </button>
  {/if}
  <div class="part">
    <h3>{outcome === "unknown" ? t("club-enter-result") : t("club-result")}</h3>
    {#each results as [each, label] (each)}
      <button
        type="button"
        class="button"
        aria-pressed={each === outcome}
        onclick={() => enter(each)}
      >
        {label}
      </button>
    {/each}
    {#if played !== "unknown"}
      <p class="muted">
        {isEntered ? t("club-result-entered") : t("club-result-played")}
      </p>
    {/if}
    {#if isEntered}
      <button type="button" class="button plain" onclick={() => enter("unknown")}>
        {t("club-withdraw-result")}
      </button>
    {/if}
  </div>
  {#if problem}
    <p class="problem" role="alert">{t("club-pairing-failed", { cause: problem })}</p>
  {/if}
</Sheet>

<style>
  .part {
    display: grid;
    gap: var(--space-2);
  }

  p,
  .button {
    overflow-wrap: anywhere;
  }

  p:has(.piece) {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .piece {
    flex: none;
    width: 32px;
  }

  h3 {
    font-size: 1rem;
    font-weight: 600;
  }

  [aria-pressed="true"] {
    border-color: var(--accent);
    background-color: var(--accent-wash);
  }

  .plain {
    color: var(--accent);
  }
</style>
