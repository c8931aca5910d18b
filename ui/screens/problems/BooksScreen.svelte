<!-- The imported collections that hold problems. -->
<script lang="ts">
  import { commands, type GameRef } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import Invitation from "../shared/Invitation.svelte";
  import Book from "./Book.svelte";

  interface Props {
    onsolve: (game: GameRef) => void;
    ongames: () => void;
    onback: () => void;
  }

  const { onsolve, ongames, onback }: Props = $props();
</script>

<Page title="Problem books" {onback}>
  {#await commands.problemBooks() then books}
    {#each books as book (`${book.collection} ${book.name}`)}
      <Book {book} isAlone={books.length === 1} {onsolve} />
    {:else}
      <Invitation
        piece="red-king"
        title="No problem book yet"
        detail="Import a PDN file of problems in Games, and solve it here with the answers hidden."
        action="Go to Games"
        onclick={ongames}
      />
    {/each}
    <Invitation
      piece="white-man"
      title="Guess the move"
      detail="Play one side of any imported game, scored by the coach. In Games, tick a game and choose More."
      action="Open Games"
      onclick={ongames}
    />
  {:catch error}
    <p class="problem" role="alert">The books could not be listed: {explain(error)}.</p>
  {/await}
</Page>
