<!-- The imported collections that hold problems. -->
<script lang="ts">
  import { commands, type GameRef, type ProblemBook } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { alphabetically } from "../../words/formats";
  import { say, t } from "../../words/say";
  import Invitation from "../shared/Invitation.svelte";
  import Book from "./Book.svelte";
  import { keyOf } from "./key";

  interface Props {
    onsolve: (game: GameRef) => void;
    ongames: () => void;
    onback: () => void;
  }

  const { onsolve, ongames, onback }: Props = $props();

  const shelfOf = ({ within, name }: ProblemBook): string => say(within ?? name);
  /** The books within one collection keep the order that it gives them. */
  const inOrder = (a: ProblemBook, b: ProblemBook): number =>
    alphabetically(shelfOf(a), shelfOf(b));
</script>

<Page title={t("problems-title")} {onback}>
  {#await commands.problemBooks() then books}
    {#each books.toSorted(inOrder) as book (keyOf(book))}
      <Book {book} isAlone={books.length === 1} {onsolve} />
    {:else}
      <Invitation
        piece="red-king"
        title={t("problems-none")}
        detail={t("problems-none-detail")}
        action={t("problems-go-to-games")}
        onclick={ongames}
      />
    {/each}
    <Invitation
      piece="white-man"
      title={t("problems-guess")}
      detail={t("problems-guess-detail")}
      action={t("problems-open-games")}
      onclick={ongames}
    />
  {:catch error}
    <p class="problem" role="alert">{t("problems-unlisted", { cause: explain(error) })}</p>
  {/await}
</Page>
