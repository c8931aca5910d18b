<script lang="ts">
  import Folder from "@lucide/svelte/icons/folder";
  import Plus from "@lucide/svelte/icons/plus";
  import type { GameRef, ListRow } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { say, t } from "../../words/say";
  import { listsOf } from "../shared/game-lists";
  import { games } from "./state.svelte";

  interface Props {
    chosen: GameRef[];
    onnew: () => void;
    onclose: () => void;
  }

  const { chosen, onnew, onclose }: Props = $props();

  /** Only a game that was played here can be in My games and no collection. */
  const werePlayedHere = $derived(chosen.every((game) => game < 0));
  const places = $derived(
    (games.library ? listsOf(games.library) : [])
      .filter(({ id }) => id !== "starred" && id !== "deleted" && id !== games.filter.collection)
      .filter(({ id }) => id !== "mine" || werePlayedHere),
  );

  function moveTo(collection: ListRow): void {
    void games.move(chosen, collection.id);
    onclose();
  }
</script>

<Sheet title={t("games-move-title", { count: chosen.length })} {onclose}>
  <div class="places">
    {#each places as collection (collection.id)}
      <button type="button" class="button plain" onclick={() => moveTo(collection)}>
        <Folder size={20} /><span>{say(collection.name)}</span>
      </button>
    {/each}
    <button type="button" class="button plain" onclick={onnew}>
      <Plus size={20} /><span>{t("games-new-collection")}</span>
    </button>
  </div>
</Sheet>

<style>
  .places {
    display: grid;
  }

  .button {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-4);
    min-height: 48px;
    /* On the list itself, WebKit would let the sheet scroll sideways by as much. */
    margin-inline: calc(-1 * var(--space-2));
    overflow-wrap: anywhere;
    text-align: left;
  }

  span {
    padding-block: var(--space-1);
  }
</style>
