<!-- The games by message, and what there is to say about a message, over any screen. -->
<script lang="ts">
  import LinkList from "../../controls/LinkList.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { friends } from "../../services/friends.svelte";
  import { say, t } from "../../words/say";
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
        title: say(row.friend),
        detail: [
          row.isDrawOffered ? t("friends-offers-draw") : headline(row),
          t("friends-your-side", { side: row.mySide }),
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
  <Sheet title={t("friends-games")} {onclose}>
    <LinkList {links}>
      {#snippet picture({ row })}
        <Thumbnail pieces={row.frame.pieces} bottom={row.mySide} />
      {/snippet}
    </LinkList>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={friends.paste}>
        {t("friends-paste")}
      </button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "paste"}
  <Sheet title={t("friends-paste-title")} {onclose}>
    {#if sheet.sentence}
      <p role="alert">{say(sheet.sentence)}</p>
    {/if}
    <textarea
      class="text-field"
      rows="4"
      aria-label={t("friends-message")}
      placeholder={t("friends-paste-here")}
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
        {t("friends-open-game")}
      </button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "refused"}
  <Sheet title={t("friends-refused")} {onclose}>
    <p role="alert">{say(sheet.sentence)}</p>
    {#snippet footer()}
      <button type="button" class="button primary" onclick={onclose}>{t("friends-ok")}</button>
    {/snippet}
  </Sheet>
{:else if sheet?.kind === "asks"}
  <Sheet title={t("friends-asks-title")} {onclose}>
    <p>{t("friends-asks")}</p>
    {#each claims(sheet.unknown) as claim (claim)}
      <p><strong>{claim}</strong></p>
    {/each}
    {#snippet footer()}
      <button type="button" class="button" onclick={onclose}>{t("friends-deny")}</button>
      <button
        type="button"
        class="button primary"
        onclick={() => friends.receive(sheet.text, "vouched")}
      >
        {t("friends-vouch")}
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
