<!-- Whom the open player can sit down with, and the score against each. -->
<script lang="ts">
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { commands, type PlayerId } from "../../backend/commands";
  import Piece from "../../board/Piece.svelte";
  import { players } from "../../services/players.svelte";
  import { say, t } from "../../words/say";
  import NameSheet from "../shared/NameSheet.svelte";
  import Portrait from "../shared/Portrait.svelte";
  import { recordText } from "./record";

  const { chosen, onchoose }: { chosen: PlayerId | null; onchoose: (id: PlayerId | null) => void } =
    $props();

  let isAdding = $state(false);

  const others = $derived(players.all.filter(({ id }) => id !== players.open.id));
</script>

<ul aria-label={t("newgame-guests")}>
  {#each others as { id, name, picture, twin } (id)}
    <li>
      <button type="button" aria-pressed={id === chosen} onclick={() => onchoose(id)}>
        <span class="picture"><Portrait {picture} {twin} /></span>
        <span class="words">
          <strong><bdi>{say(name)}</bdi></strong>
          <span class="muted score">
            {#await commands.scoreAgainst(id) then score}
              {recordText(score)}
            {/await}
          </span>
        </span>
      </button>
    </li>
  {/each}
  <li>
    <button type="button" aria-pressed={chosen === null} onclick={() => onchoose(null)}>
      <span class="picture pair"><Piece piece="white-man" /><Piece piece="red-man" /></span>
      <span class="words">
        <strong>{t("newgame-no-names")}</strong>
        <span class="muted">{t("newgame-no-names-detail")}</span>
      </span>
    </button>
  </li>
  <li>
    <button type="button" onclick={() => (isAdding = true)}>
      <span class="picture add"><UserPlus size={22} /></span>
      <span class="words">
        <strong>{t("newgame-add-player")}</strong>
        <span class="muted">{t("newgame-add-player-detail")}</span>
      </span>
    </button>
  </li>
</ul>

{#if isAdding}
  <NameSheet onsaved={onchoose} onclose={() => (isAdding = false)} />
{/if}

<style>
  ul {
    padding: var(--space-1) 0;
    list-style: none;
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
    line-height: 1.2;
    text-align: left;
  }

  [aria-pressed="true"] {
    background: var(--accent-wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  @media (hover: hover) {
    button:hover:not([aria-pressed="true"]) {
      background: var(--hover);
    }
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
  }

  .pair > :global(svg) {
    grid-area: 1 / 1;
    place-self: start end;
    width: 74%;
  }

  .pair > :global(svg + svg) {
    place-self: end start;
  }

  .add {
    border: 1px dashed var(--accent);
    border-radius: 50%;
    color: var(--accent);
  }

  .words {
    display: grid;
    overflow-wrap: anywhere;
  }

  .score {
    min-height: 1.2em;
  }
</style>
