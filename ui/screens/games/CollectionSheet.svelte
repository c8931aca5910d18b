<!-- Makes a collection, or renames or deletes one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { commands, type GameRef, type ListRow } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, say, t } from "../../words/say";
  import Field from "./Field.svelte";
  import { games } from "./state.svelte";

  interface Props {
    /** Without it, a new one is made. */
    collection?: ListRow;
    /** The games to move into a new one. */
    holding?: GameRef[];
    onclose: () => void;
  }

  const { collection, holding = [], onclose }: Props = $props();
  const form = $props.id();

  let name = $state(untrack(() => say(collection?.name ?? "")));
  let problem: Phrase | undefined = $state.raw();

  async function save(): Promise<void> {
    if (collection) {
      await games.change(() => commands.renameCollection(collection.id, name));
      return;
    }
    // Making it lets go of the selection.
    const chosen = holding;
    const id = await games.change(() => commands.makeCollection(name));
    if (chosen.length > 0) await games.move(chosen, id);
    else games.narrow({ collection: id });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    save().then(onclose, (error: unknown) => (problem = explain(error)));
  }

  function remove(): void {
    if (collection) void games.deleteCollection(collection.id);
    onclose();
  }
</script>

<Sheet title={collection ? t("games-edit-collection") : t("games-new-collection")} {onclose}>
  <form id={form} {onsubmit}><Field label={t("games-collection-name")} bind:value={name} /></form>
  {#if problem}
    <p class="problem" role="alert">{t("games-not-saved", { cause: problem })}</p>
  {/if}
  {#if collection?.games}
    <p class="muted">
      {t("games-collection-deleting")}
    </p>
  {/if}
  {#snippet footer()}
    {#if collection}
      <button type="button" class="button" onclick={remove}>{t("common-delete")}</button>
    {/if}
    <button type="submit" class="button primary" disabled={!name.trim()} {form}>
      {collection ? t("games-collection-rename") : t("games-collection-create")}
    </button>
  {/snippet}
</Sheet>
