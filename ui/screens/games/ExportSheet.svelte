<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Save from "@lucide/svelte/icons/save";
  import Share from "@lucide/svelte/icons/share-2";
  import { untrack } from "svelte";
  import { commands, type GameRef } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Sentence from "../../controls/Sentence.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { t } from "../../words/say";
  import { slot } from "../../words/slot";
  import { device } from "../shared/device.svelte";
  import { NO_FILTER } from "./filter";
  import { games } from "./state.svelte";
  import { transfer } from "./transfer.svelte";

  const { onclose }: { onclose: () => void } = $props();

  let everything: GameRef[] = $state.raw([]);
  void commands.searchGames(NO_FILTER).then((found) => (everything = found));

  const { selection, found = [], total } = games;
  const options = $derived(
    [
      { value: "selection", label: t("games-export-selection"), offered: selection.length > 0 },
      {
        value: "found",
        label: t("games-export-found"),
        offered: found.length > 0 && found.length < total,
      },
      { value: "everything", label: t("games-export-everything"), offered: true },
    ].filter(({ offered }) => offered),
  );

  let which = $state(untrack(() => options[0]?.value ?? "everything"));
  const chosen = $derived({ selection, found }[which] ?? everything);

  function send(how: "copy" | "share" | "exportFile"): void {
    void transfer[how](chosen);
    onclose();
  }
</script>

<Sheet title={t("games-export-title")} {onclose}>
  {#if options.length > 1}
    <Choice
      legend={t("games-export-which")}
      {options}
      value={which}
      onchange={(value) => (which = value)}
    />
  {/if}
  <p>
    <Sentence words={t("games-export-about", { games: slot("count") })}>
      {#snippet count()}
        <strong>{t("games-count", { count: chosen.length || total })}</strong>
      {/snippet}
    </Sentence>
  </p>
  {#if device.hasShareSheet}
    <button
      type="button"
      class="button"
      disabled={chosen.length === 0}
      onclick={() => send("share")}
    >
      <Share size={20} />{t("games-export-share")}
    </button>
  {/if}
  {#snippet footer()}
    <button
      type="button"
      class="button"
      disabled={chosen.length === 0}
      onclick={() => send("copy")}
    >
      <Copy size={20} />{t("games-export-copy")}
    </button>
    <button
      type="button"
      class="button primary"
      disabled={chosen.length === 0}
      onclick={() => send("exportFile")}
    >
      <Save size={20} />{t("games-export-file")}
    </button>
  {/snippet}
</Sheet>
