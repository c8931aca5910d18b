<!-- The three-move ballots, to search and pick from. -->
<script lang="ts">
  import { type BallotView, commands, type Results } from "../../backend/commands";
  import Sheet from "../../controls/Sheet.svelte";
  import { explain } from "../../services/errors";

  interface Props {
    onpick: (ballot: BallotView) => void;
    onclose: () => void;
  }

  const { onpick, onclose }: Props = $props();

  const loading = commands.ballots();
  let query = $state("");

  /** Squares and words alone, so that `9-13`, `9 13` and `9x13` find the same ballots. */
  const plain = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/(?<=\d)x|[^a-z\d]+/g, " ")
      .trim()}`;

  function matching(ballots: BallotView[]): BallotView[] {
    return ballots.filter(({ moves, name }) =>
      plain(`${moves} ${name ?? ""}`).includes(plain(query)),
    );
  }

  function record(side: string, { wins, draws, losses }: Results): string {
    return wins + draws + losses === 0
      ? ""
      : `As ${side}: ${wins} won, ${draws} drawn, ${losses} lost. `;
  }
</script>

<Sheet title="Three-move ballots" tall {onclose}>
  <input
    class="text-field"
    type="search"
    aria-label="Search by moves or name"
    placeholder="Search by moves or name"
    bind:value={query}
  >
  {#await loading then ballots}
    <ul>
      {#each matching(ballots) as ballot (ballot.number)}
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
            <span class="muted more"
              >Book: {ballot.verdict}. {record("Red", ballot.asRed)}{record(
                "White",
                ballot.asWhite,
              )}</span
            >
          </button>
        </li>
      {:else}
        <li class="muted">No playable ballot has those moves or that name.</li>
      {/each}
    </ul>
  {:catch error}
    <p role="alert">The ballots could not be listed: {explain(error)}.</p>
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
