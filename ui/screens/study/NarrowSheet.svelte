<!-- Narrows the explorer to one player's games, to one list in Games, or to both. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { commands, type ListRow, type Phrase } from "../../backend/commands";
  import Choice from "../../controls/Choice.svelte";
  import Select from "../../controls/Select.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { say, t } from "../../words/say";
  import { listsOf } from "../shared/game-lists";
  import { ALL_GAMES, explorer, type Narrowing } from "./narrowing.svelte";

  const { players, onclose }: { players: Phrase[]; onclose: () => void } = $props();
  const form = $props.id();

  let { list, player, side } = $state(untrack(() => explorer.narrowing));
  let lists: ListRow[] = $state.raw(untrack(() => (list ? [list] : [])));

  const sides = $derived([
    { value: "either", label: t("study-narrow-either") },
    { value: "red", label: t("study-narrow-red") },
    { value: "white", label: t("study-narrow-white") },
  ] as const);
  /** Those of the game on the board. */
  const names = $derived([...new Set(players.map(say))].filter(Boolean));

  void commands.library().then((library) => {
    lists = listsOf(library).filter(({ id }) => id !== "deleted");
    list = lists.find(({ id }) => id === list?.id);
  });

  function narrow(narrowing: Narrowing): void {
    explorer.narrowing = narrowing;
    onclose();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    narrow({ list, player: player.trim(), side: player.trim() ? side : null });
  }
</script>

<Sheet title={t("study-narrow-title")} {onclose}>
  <form id={form} {onsubmit}>
    <Select
      label={t("study-narrow-collection")}
      options={[
        { value: "", label: t("rows-all-games") },
        ...lists.map(({ id, name }) => ({ value: id, label: say(name) })),
      ]}
      value={list?.id ?? ""}
      onchange={(chosen) => (list = lists.find(({ id }) => id === chosen))}
    />
    <label>
      {t("study-narrow-player")}
      <input
        class="text-field"
        name="player"
        placeholder={t("study-narrow-anyone")}
        autocomplete="off"
        spellcheck="false"
        bind:value={player}
      >
    </label>
    {#if names.length > 0}
      <div class="names">
        {#each names as name (name)}
          <button type="button" class="button" onclick={() => (player = name)}>
            <bdi>{name}</bdi>
          </button>
        {/each}
      </div>
    {/if}
    <fieldset disabled={!player.trim()}>
      <Choice
        legend={t("study-narrow-side")}
        options={sides}
        value={side ?? "either"}
        onchange={(chosen) => (side = chosen === "either" ? null : chosen)}
        bare
      />
    </fieldset>
  </form>
  {#snippet footer()}
    <button type="button" class="button" onclick={() => narrow(ALL_GAMES)}>
      {t("study-narrow-clear")}
    </button>
    <button type="submit" class="button primary" {form}>{t("study-narrow-show")}</button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: var(--text-small);
  }

  .names .button {
    max-width: 100%;
    padding-inline: var(--space-3);
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  fieldset:disabled {
    opacity: 0.38;
  }
</style>
