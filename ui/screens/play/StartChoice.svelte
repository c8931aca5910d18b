<!-- How a new game starts: as usual, with a handicap, from a ballot or from a position. -->
<script lang="ts">
  import type { BallotView, Deck, Start } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import { reveal } from "../../controls/scroll";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import BallotSheet from "../shared/BallotSheet.svelte";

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

  const allKinds: { value: Kind; label: string }[] = $derived([
    { value: "usual", label: t("newgame-usual") },
    { value: "handicap", label: t("newgame-handicap") },
    { value: "ballot", label: t("newgame-ballot") },
    { value: "position", label: t("newgame-position") },
  ]);
  const FIRST: Record<Kind, Start | null> = {
    usual: null,
    handicap: { kind: "handicap", men: 1, giver: "opponent" },
    ballot: { kind: "ballot", deck: "three-move", number: null },
    position: { kind: "position", fen: "" },
  };
  const decks: { value: Deck; label: string }[] = $derived([
    { value: "three-move", label: t("newgame-three-move") },
    { value: "two-move", label: t("newgame-two-move") },
    { value: "eleven-man", label: t("newgame-eleven-man") },
  ]);
  const DRAWN_BY_LOT: Record<Deck, Phrase> = {
    "three-move": phrase("newgame-three-move-detail"),
    "two-move": phrase("newgame-two-move-detail"),
    "eleven-man": phrase("newgame-eleven-man-detail"),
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

  const kinds = $derived(allKinds.filter(({ value }) => offersHandicap || value !== "handicap"));

  function set(next: Start | null, named?: BallotView): void {
    [start, ballot] = [next, named];
    onedit();
  }
</script>

<Choice
  legend={t("newgame-start")}
  options={kinds}
  value={kinds.find(({ value }) => value === start?.kind)?.value ?? "usual"}
  onchange={(kind) => set(FIRST[kind])}
/>
{#if start?.kind === "handicap" && offersHandicap}
  <div class="details" {@attach reveal}>
    <Choice
      legend={t("newgame-who-is-short")}
      options={[
        { value: "opponent", label: t("newgame-computer-is-short") },
        { value: "player", label: t("newgame-you-are-short") },
      ]}
      value={start.giver}
      onchange={(giver) => start?.kind === "handicap" && set({ ...start, giver })}
    />
    <Choice
      legend={t("newgame-men-short")}
      options={MEN}
      value={start.men}
      onchange={(men) => start?.kind === "handicap" && set({ ...start, men })}
    />
  </div>
{:else if start?.kind === "ballot"}
  {const deck = $derived(start.deck ?? "three-move")}
  <div class="details" {@attach reveal}>
    <Choice
      legend={t("newgame-deck")}
      bare
      options={decks}
      value={deck}
      onchange={(deck) => set({ kind: "ballot", deck, number: null })}
    />
    <div class="ballot">
      <p class="muted">
        {#if ballot}
          <strong>{t("newgame-ballot-number", { number: ballot.number })}</strong> {ballot.moves}.
        {:else}
          {say(DRAWN_BY_LOT[deck])}
        {/if}
        {t("newgame-match-detail")}
      </p>
      {#if ballot}
        <button type="button" class="button" onclick={() => set(FIRST.ballot)}>
          {t("newgame-random-ballot")}
        </button>
      {/if}
      {#if deck === "three-move"}
        <button type="button" class="button" onclick={() => (picking = true)}>
          {t("newgame-choose-ballot")}
        </button>
      {/if}
    </div>
  </div>
{:else if start?.kind === "position"}
  <input
    class="text-field"
    aria-label={t("newgame-fen")}
    placeholder={t("newgame-fen-example")}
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
