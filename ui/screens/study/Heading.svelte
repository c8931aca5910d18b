<!-- The game's name, and the way to its neighbours in the list that it came from. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { StudyView } from "../../backend/commands";
  import { say, t } from "../../words/say";
  import { study } from "./state.svelte";
  import type { WaysOut } from "./ways-out";

  interface Props {
    view: StudyView;
    small?: boolean;
    onsolve: WaysOut["onsolve"];
  }

  const { view, small = false, onsolve }: Props = $props();

  const count = $derived(study.list?.games.length ?? 0);
  const index = $derived(study.list?.index ?? 0);
  const place = $derived(count > 1 ? t("study-place", { game: index + 1, games: count }) : "");
  const steps = $derived([
    { by: -1, label: t("study-previous-game"), Icon: ChevronUp, disabled: index === 0 },
    { by: 1, label: t("study-next-game"), Icon: ChevronDown, disabled: index === count - 1 },
  ] as const);
</script>

<header class={{ small }}>
  <div>
    <h2>{say(view.title)}</h2>
    <p class="muted">{[place, ...view.subtitle.map(say)].filter(Boolean).join(" · ")}</p>
  </div>
  {#each count > 1 ? steps : [] as { by, label, Icon, disabled } (by)}
    <button
      type="button"
      class="button plain"
      data-repeats
      aria-label={label}
      title={label}
      {disabled}
      onclick={() => study.stepInList(by, onsolve)}
    >
      <Icon size={22} />
    </button>
  {/each}
</header>

<style>
  header {
    display: flex;
    align-items: center;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h2,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h2 {
    font-size: var(--text-large);
  }

  .small {
    padding: var(--space-2) 0 0 var(--space-3);
  }

  .small h2 {
    font-size: inherit;
  }
</style>
