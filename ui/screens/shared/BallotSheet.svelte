<!-- The three-move ballots, to search and pick from. -->
<script lang="ts">
  import { type BallotView, commands } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";
  import { t } from "../../words/say";
  import { foundThrough, matching, remarksOn } from "./ballot-search";

  interface Props {
    onpick: (ballot: BallotView) => void;
    onclose: () => void;
  }

  const { onpick, onclose }: Props = $props();

  const loading = commands.ballots();
  let query = $state("");
</script>

<Sheet title={t("shared-ballots")} tall {onclose}>
  <input
    class="text-field"
    type="search"
    aria-label={t("shared-ballot-search")}
    placeholder={t("shared-ballot-search-hint")}
    bind:value={query}
  >
  {#await loading then ballots}
    <ul>
      {#each matching(ballots, query) as ballot (ballot.number)}
        {const through = $derived(foundThrough(ballot, query))}
        <li>
          <button
            type="button"
            class="button plain"
            onclick={() => {
              onpick(ballot);
              onclose();
            }}
          >
            <span class="muted">{ballot.number}</span>
            <span class="moves">{ballot.moves}</span>
            <span class="muted name">{ballot.name}</span>
            <span class="muted more">{remarksOn(ballot)}</span>
            {#if through.length > 0}
              <span class="muted more"
                >{t("shared-ballot-free-play", { names: through.join(", ") })}</span
              >
            {/if}
          </button>
        </li>
      {:else}
        <li class="muted">{t("shared-no-ballot")}</li>
      {/each}
    </ul>
  {:catch error}
    <p role="alert">{t("shared-ballots-failed", { cause: explain(error) })}</p>
  {/await}
</Sheet>

<style>
  ul {
    padding: 0;
    list-style: none;
  }

  .button.plain {
    display: grid;
    grid-template-columns: 2em auto 1fr;
    align-content: center;
    gap: 0 var(--space-2);
    width: 100%;
    padding-block: var(--space-1);
    text-align: left;
  }

  .muted {
    font-weight: 400;
  }

  .name {
    text-align: right;
  }

  .more {
    grid-column: 2 / -1;
  }
</style>
