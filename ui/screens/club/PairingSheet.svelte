<!-- Plays a pairing on this device, or takes its result from a real board. -->
<script lang="ts">
  import type { Outcome, Pairing, RoundRobinView, Seats } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { isolated } from "../../controls/words";
  import { explain } from "../../services/errors";
  import Person from "./Person.svelte";
  import { entrantAt } from "./words";

  interface Props {
    view: RoundRobinView;
    pairing: Pairing;
    onplay: (seats: Seats) => Promise<void>;
    onenter: (seats: Seats, outcome: Outcome) => Promise<void>;
    onclose: () => void;
  }

  const { view, pairing, onplay, onenter, onclose }: Props = $props();

  let problem: string | undefined = $state();

  const { seats, outcome, played, isEntered, isBegun } = $derived(pairing);
  const [red, white] = $derived([entrantAt(view, seats.red), entrantAt(view, seats.white)]);
  const absent = $derived([red, white].find(({ player }) => player === null));
  const results: [Outcome, string][] = $derived([
    ["red-won", `${isolated(red.name)} won`],
    ["drawn", "Draw"],
    ["white-won", `${isolated(white.name)} won`],
  ]);

  function attempt(work: Promise<void>): void {
    work.then(onclose, (error: unknown) => (problem = explain(error)));
  }

  /** Choosing what the game itself says needs no entry to overrule it. */
  const enter = (chosen: Outcome): void =>
    attempt(onenter(seats, chosen === played ? "unknown" : chosen));
</script>

<Sheet title="Pairing" {onclose}>
  <div class="part">
    <p>
      <Person of={red} /><span class="piece" role="img" aria-label="Red"
        ><Piece piece="red-man" /></span
      >
    </p>
    <p>
      <Person of={white} /><span class="piece" role="img" aria-label="White"
        ><Piece piece="white-man" /></span
      >
    </p>
  </div>
  {#if outcome === "unknown" && absent}
    <p class="muted">{isolated(absent.name)} is not a player on this device.</p>
  {:else if outcome === "unknown"}
    <button type="button" class="button primary" onclick={() => attempt(onplay(seats))}>
      {isBegun ? "Carry on with the game" : "Play on this device"}
    </button>
  {/if}
  <div class="part">
    <h3>{outcome === "unknown" ? "Result from a real board" : "Result"}</h3>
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
        {isEntered
          ? "This was entered, and overrules their game in the app."
          : "This is from their game in the app. Choosing another overrules it."}
      </p>
    {/if}
    {#if isEntered}
      <button type="button" class="button plain" onclick={() => enter("unknown")}>
        Take the entered result back
      </button>
    {/if}
  </div>
  {#if problem}
    <p class="problem" role="alert">That did not work: {problem}.</p>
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
