<!-- How a new game starts: as usual, with a handicap, from a ballot or from a position. -->
<script lang="ts">
  import type { BallotView, Deck, Start } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import { reveal } from "../../controls/scroll";
  import BallotSheet from "../shared/BallotSheet.svelte";

  import { DECKS } from "./match-words";

  type Kind = Start["kind"] | "usual";

  interface Props {
    start: Start | null;
    /** The three-move ballot that `start` names, if it names one. */
    ballot: BallotView | undefined;
    /** Two people choose theirs outside the fold. */
    offersHandicap: boolean;
    onedit: () => void;
    onsubmit: () => void;
  }

  const KINDS: { value: Kind; label: string }[] = [
    { value: "usual", label: "Usual" },
    { value: "handicap", label: "Handicap" },
    { value: "ballot", label: "Ballot" },
    { value: "position", label: "Position" },
  ];
  const FIRST: Record<Kind, Start | null> = {
    usual: null,
    handicap: { kind: "handicap", men: 1, giver: "opponent" },
    ballot: { kind: "ballot", deck: "three-move", number: null },
    position: { kind: "position", fen: "" },
  };
  const DECK_OPTIONS = (Object.keys(DECKS) as Deck[]).map((value) => ({
    value,
    label: DECKS[value],
  }));
  const DRAWN_BY_LOT: Record<Deck, string> = {
    "three-move": "The first three moves are drawn by lot.",
    "two-move": "The first move of each side is drawn by lot.",
    "eleven-man": "Each side loses a man and makes a move, drawn by lot.",
  };
  const MEN = [1, 2, 3, 4].map((value) => ({ value, label: String(value) }));

  let {
    start = $bindable(),
    ballot = $bindable(),
    offersHandicap,
    onedit,
    onsubmit,
  }: Props = $props();

  let picking = $state(false);

  const kinds = $derived(KINDS.filter(({ value }) => offersHandicap || value !== "handicap"));

  function set(next: Start | null, named?: BallotView): void {
    [start, ballot] = [next, named];
    onedit();
  }
</script>

<Choice
  legend="Start"
  options={kinds}
  value={kinds.find(({ value }) => value === start?.kind)?.value ?? "usual"}
  onchange={(kind) => set(FIRST[kind])}
/>
{#if start?.kind === "handicap" && offersHandicap}
  <div class="details" {@attach reveal}>
    <Choice
      legend="Who starts short"
      options={[
        { value: "opponent", label: "The computer" },
        { value: "player", label: "You" },
      ]}
      value={start.giver}
      onchange={(giver) => start?.kind === "handicap" && set({ ...start, giver })}
    />
    <Choice
      legend="By how many men"
      options={MEN}
      value={start.men}
      onchange={(men) => start?.kind === "handicap" && set({ ...start, men })}
    />
  </div>
{:else if start?.kind === "ballot"}
  {const deck = $derived(start.deck ?? "three-move")}
  <div class="details" {@attach reveal}>
    <Choice
      legend="Deck"
      bare
      options={DECK_OPTIONS}
      value={deck}
      onchange={(deck) => set({ kind: "ballot", deck, number: null })}
    />
    <div class="ballot">
      <p class="muted">
        {#if ballot}
          <strong>Ballot {ballot.number}</strong> {ballot.moves}.
        {:else}
          {DRAWN_BY_LOT[deck]}
        {/if}
        A match is two games, one from each side.
      </p>
      {#if ballot}
        <button type="button" class="button" onclick={() => set(FIRST.ballot)}>Random</button>
      {/if}
      {#if deck === "three-move"}
        <button type="button" class="button" onclick={() => (picking = true)}>Choose</button>
      {/if}
    </div>
  </div>
{:else if start?.kind === "position"}
  <input
    class="text-field"
    aria-label="Position as FEN"
    placeholder="FEN, such as B:W18,22,K30:B9,10,K15"
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
    value={start.fen}
    oninput={({ currentTarget }) => set({ kind: "position", fen: currentTarget.value })}
    onkeydown={(event) => event.key === "Enter" && onsubmit()}
    {@attach reveal}
  >
{/if}

{#if picking}
  <BallotSheet
    onpick={(picked) => set({ kind: "ballot", number: picked.number }, picked)}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .details {
    display: grid;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .ballot {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  p {
    flex: 1 1 9rem;
  }

  strong {
    color: var(--text);
  }
</style>
