<!-- The games by message, and what there is to say about a message, over any screen. -->
<script lang="ts">
  import { SIDE_NAMES } from "../../board/pieces";
  import LinkList from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { friends } from "../../services/friends.svelte";
  import Thumbnail from "../shared/Thumbnail.svelte";
  import { claims, headline } from "./words";

  const ORDER = ["unsent", "your-move", "their-move", "over"];

  const { sheet } = $derived(friends);
  function onclose(): void {
    friends.sheet = undefined;
  }

  let typed = $state("");

  const links = $derived(
    friends.games
      .toSorted((a, b) => ORDER.indexOf(a.stage) - ORDER.indexOf(b.stage))
      .map((row) => ({
        row,
        title: row.friend,
        detail: [
          row.isDrawOffered ? "Offers a draw" : headline(row),
          `You play ${SIDE_NAMES[row.mySide]}`,
        ].join(" · "),
        open: () => friends.open(row.game),
      })),
  );

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || (sheet?.kind !== "games" && sheet?.kind !== "paste")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void friends.receive(text, "pasted");
  }
</script>

<svelte:document onpastecapture={onpaste} />

{#if sheet?.kind === "games"}
  <Sheet title="Games by message" {onclose}>
    <LinkList {links}>
      {#snippet picture({ row })}
        <Thumbnail pieces={row.frame.pieces} bottom={row.mySide} />
      {/snippet}
    </LinkList>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={friends.paste}>Paste a message</button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "paste"}
  <Sheet title="Your friend's message" {onclose}>
    {#if sheet.sentence}
      <p role="alert">{sheet.sentence}</p>
    {/if}
    <textarea
      class="text-field"
      rows="4"
      aria-label="The message"
      placeholder="Paste the message here"
      spellcheck="false"
      bind:value={typed}
    ></textarea>
    {#snippet footer()}
      <button
        type="button"
        class="button primary"
        disabled={!typed.trim()}
        onclick={() => friends.receive(typed, "pasted")}
      >
        Open the game
      </button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "refused"}
  <Sheet title="Nothing has changed" {onclose}>
    <p role="alert">{sheet.sentence}</p>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={onclose}>OK</button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "asks"}
  <Sheet title="Is this right?" {onclose}>
    <p>The message says that you did something that was not sent from this device:</p>
    {#each claims(sheet.unknown) as claim (claim)}
      <p><strong>{claim}</strong></p>
    {/each}
    {#snippet footer()}
      <button type="button" class="button" onclick={onclose}>No, leave it</button>
      <button
        type="button"
        class="button primary"
        onclick={() => friends.receive(sheet.text, "vouched")}
      >
        Yes, I did
      </button>
    {/snippet}
  </Sheet>
{/if}

<style>
  textarea {
    padding-block: var(--space-2);
    resize: none;
  }
</style>
