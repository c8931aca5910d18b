<!-- Adds a player, or changes one's name and picture. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Picture, PlayerId, Profile } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { players } from "../../services/players.svelte";
  import { type Phrase, phrase, say, t } from "../../words/say";
  import Portrait from "./Portrait.svelte";

  const PICTURES: Record<Picture, Phrase> = {
    fox: phrase("shared-fox"),
    owl: phrase("shared-owl"),
    cat: phrase("shared-cat"),
    dog: phrase("shared-dog"),
    bear: phrase("shared-bear"),
    rabbit: phrase("shared-rabbit"),
    panda: phrase("shared-panda"),
    lion: phrase("shared-lion"),
    frog: phrase("shared-frog"),
    penguin: phrase("shared-penguin"),
    deer: phrase("shared-deer"),
    badger: phrase("shared-badger"),
  };
  const ALL = Object.keys(PICTURES) as Picture[];

  interface Props {
    /** Without one, a player is added. */
    player?: Profile;
    /** Called just before `onclose`. */
    onsaved?: (id: PlayerId) => void;
    /** Offers to remove the player. */
    onremove?: () => void;
    onclose: () => void;
  }

  const { player, onsaved, onremove, onclose }: Props = $props();
  const form = $props.id();

  const having = (picture: Picture, among: Profile[]): number =>
    among.filter((it) => it.picture === picture).length;
  const leastUsed = (): Picture =>
    ALL.reduce((best, it) => (having(it, players.all) < having(best, players.all) ? it : best));

  const earlier = $derived.by(() => {
    const place = players.all.findIndex(({ id }) => id === player?.id);
    return place < 0 ? players.all : players.all.slice(0, place);
  });

  let name = $state(untrack(() => (player?.isNamed ? say(player.name) : "")));
  let picture = $state(untrack(() => player?.picture ?? leastUsed()));
  let isSaving = $state(false);
  let problem: Phrase | undefined = $state();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    try {
      const id = player?.id ?? (await players.add(name, picture));
      if (player) await players.edit(id, name, picture);
      onsaved?.(id);
      onclose();
    } catch (error) {
      problem = explain(error);
    }
    isSaving = false;
  }
</script>

<Sheet title={player ? t("shared-name-and-picture") : t("shared-new-player")} {onclose}>
  <form id={form} {onsubmit}>
    <div class="who">
      <Portrait {picture} twin={having(picture, earlier)} />
      <label>
        {t("shared-name")}
        <input
          class="text-field"
          dir="auto"
          maxlength="30"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="done"
          spellcheck="false"
          bind:value={name}
          oninput={() => (problem = undefined)}
        >
      </label>
    </div>
    {#if problem}
      <p class="problem" role="alert">{t("shared-name-refused", { cause: problem })}</p>
    {/if}
    <div class="pictures" role="radiogroup" aria-label={t("shared-picture")}>
      {#each ALL as each (each)}
        <label class={{ chosen: each === picture }}>
          <input
            type="radio"
            class="unseen"
            aria-label={say(PICTURES[each])}
            name="{form}-picture"
            value={each}
            bind:group={picture}
          >
          <Portrait picture={each} twin={having(each, earlier)} />
        </label>
      {/each}
    </div>
  </form>
  {#snippet footer()}
    {#if onremove}
      <button type="button" class="button" onclick={onremove}>{t("shared-remove-player")}</button>
    {/if}
    <button type="submit" class="button primary" {form}>
      {player ? t("common-save") : t("shared-add-player")}
    </button>
  {/snippet}
</Sheet>

<style>
  form {
    display: grid;
    gap: var(--space-4);
    container-type: inline-size;
  }

  .who {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    align-items: end;
    gap: var(--space-4);
  }

  .who label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  .text-field {
    font-weight: 400;
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
  }

  .pictures label {
    position: relative;
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 50%;
    cursor: pointer;
  }

  .pictures .chosen {
    border-color: var(--accent);
  }

  @container (min-width: 400px) {
    .pictures {
      grid-template-columns: repeat(6, 1fr);
    }
  }
</style>
