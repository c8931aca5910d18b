<!-- One round's pairings at a time, beginning with the first round that has a game to play. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type {
    EntrantView,
    Outcome,
    Pairing,
    RoundRobinView,
    Seats,
  } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { remembered } from "../../services/memory";
  import { say, t } from "../../words/say";
  import Card from "../shared/Card.svelte";
  import PairingSheet from "./PairingSheet.svelte";
  import Person from "./Person.svelte";
  import { called, entrantAt, POINTS } from "./words";

  interface Props {
    view: RoundRobinView;
    onplay: (seats: Seats) => Promise<void>;
    onenter: (seats: Seats, outcome: Outcome) => Promise<void>;
  }

  const { view, onplay, onenter }: Props = $props();

  const isOpen = ({ outcome }: Pairing): boolean => outcome === "unknown";

  const shown = remembered("round", () => {
    const first = view.rounds.findIndex(({ pairings }) => pairings.some(isOpen));
    const place = $state({ index: first < 0 ? view.rounds.length - 1 : first });
    return place;
  });
  let opened: Pairing | undefined = $state.raw();

  const round = $derived(view.rounds[shown.index]);

  function spoken(
    pairing: Pairing,
    { name: red }: EntrantView,
    { name: white }: EntrantView,
  ): string {
    if (!isOpen(pairing)) return `${say(red)} ${POINTS[pairing.outcome].join("–")} ${say(white)}`;
    return pairing.isBegun
      ? t("club-pairing-begun", { red, white })
      : t("club-pairing-open", { red, white });
  }
</script>

<Card title={t("club-round", { number: shown.index + 1, total: view.rounds.length })}>
  {#snippet aside()}
    <div class="steps" data-repeats>
      <button
        type="button"
        class="button"
        aria-label={t("club-previous-round")}
        disabled={shown.index === 0}
        onclick={() => shown.index--}
      >
        <ChevronLeft size={20} />
      </button>
      <button
        type="button"
        class="button"
        aria-label={t("club-next-round")}
        disabled={shown.index === view.rounds.length - 1}
        onclick={() => shown.index++}
      >
        <ChevronRight size={20} />
      </button>
    </div>
  {/snippet}
  {#if round}
    <ul>
      {#each round.pairings as pairing (`${pairing.seats.red} ${pairing.seats.white}`)}
        {const red = $derived(entrantAt(view, pairing.seats.red))}
        {const white = $derived(entrantAt(view, pairing.seats.white))}
        {const [redsPoints, whitesPoints] = $derived(POINTS[pairing.outcome])}
        <li>
          <button
            type="button"
            class="button pairing"
            aria-label={spoken(pairing, red, white)}
            onclick={() => (opened = pairing)}
          >
            <span class="piece"><Piece piece="red-man" /></span>
            <Person of={red} />
            {#if pairing.outcome === "drawn"}
              <span class="points shared">{t("club-draw")}</span>
            {:else}
              <span class={isOpen(pairing) ? "muted" : "points"}
                >{redsPoints ?? (pairing.isBegun ? t("club-begun") : "")}</span
              >
            {/if}
            <span class="piece"><Piece piece="white-man" /></span>
            <Person of={white} />
            {#if pairing.outcome !== "drawn"}
              <span class={{ points: !isOpen(pairing) }}>{whitesPoints}</span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if round.bye !== null}
      <p class="muted bye">{t("club-bye", { name: called(entrantAt(view, round.bye)) })}</p>
    {/if}
    {#if round.pairings.some(isOpen)}
      <p class="muted">{t("club-choose-pairing")}</p>
    {/if}
  {/if}
</Card>

{#if opened}
  <PairingSheet {view} pairing={opened} {onplay} {onenter} onclose={() => (opened = undefined)} />
{/if}

<style>
  .steps {
    display: flex;
    gap: var(--space-2);
    padding-top: var(--space-1);
  }

  .steps button {
    padding: 0;
  }

  ul {
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }

  .pairing {
    display: grid;
    grid-template-columns: 24px minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
    width: 100%;
    padding: var(--space-2);
  }

  .points {
    min-width: 2em;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--accent-wash);
    font-weight: 700;
  }

  .shared {
    grid-row: span 2;
    padding-inline: var(--space-2);
  }

  .bye {
    overflow-wrap: anywhere;
  }
</style>
