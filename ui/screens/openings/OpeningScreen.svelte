<script lang="ts">
  import type { ComponentProps } from "svelte";
  import { onMount } from "svelte";
  import { commands, type OpeningRef, type OpeningView } from "../../backend/commands";
  import Page from "../../controls/Page.svelte";
  import { explain } from "../../services/errors";
  import { type Phrase, t } from "../../words/say";
  import Invitation from "../shared/Invitation.svelte";
  import Opening from "./Opening.svelte";

  type WaysOut = Pick<ComponentProps<typeof Opening>, "ontask" | "onstudy" | "ongames" | "onback">;

  const { opening, onback, ...waysOut }: WaysOut & { opening: OpeningRef } = $props();

  let view: OpeningView | undefined = $state.raw();
  let failure: Phrase | undefined = $state.raw();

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
  <Page title={t("openings-opening")}>
    <Invitation
      piece="white-king"
      title={t("openings-not-opened")}
      detail={failure ? t("openings-cause", { cause: failure }) : t("openings-cause-outside-book")}
      action={t("common-back")}
      onclick={onback}
    />
  </Page>
{/if}
