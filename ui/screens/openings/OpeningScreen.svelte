<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { onMount } from "svelte";
  import { commands, type OpeningRef, type OpeningView } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import Invitation from "../shared/Invitation.svelte";
  import Opening from "./Opening.svelte";

  type WaysOut = Pick<ComponentProps<typeof Opening>, "ontask" | "onstudy" | "ongames" | "onback">;

  const { opening, onback, ...waysOut }: WaysOut & { opening: OpeningRef } = $props();

  let view: OpeningView | undefined = $state.raw();
  let failure: string | undefined = $state();

  async function load(): Promise<void> {
    try {
      view = await commands.opening(opening);
    } catch (error) {
      failure = explain(error);
    }
  }

  onMount(() => void load());
</script>

{#if view?.lines[0]}
  <Opening
    {view}
    main={view.lines[0]}
    onchanged={opening.ownSide ? onback : load}
    {...waysOut}
    {onback}
  />
{:else if view || failure}
  <Page title="Opening">
    <Invitation
      piece="white-king"
      title="This could not be opened"
      detail="The cause: {failure ?? "it is outside the book"}."
      action="Back"
      onclick={onback}
    />
  </Page>
{/if}
