<!-- From an opening to Study, its games and a page to print. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Library from "@lucide/svelte/icons/library-big";
  import Microscope from "@lucide/svelte/icons/microscope";
  import Printer from "@lucide/svelte/icons/printer";
  import { commands, type OpeningRef } from "../../backend/commands";
  import type { Action } from "../../controls/action";
  import MenuSheet from "../../controls/MenuSheet.svelte";
  import { explain } from "../../services/errors";
  import { notices } from "../../services/notices.svelte";
  import { phrase, say, t } from "../../words/say";

  interface Props {
    opening: OpeningRef;
    /** Into one button, for a heading. */
    isFolded: boolean;
    onstudy: () => void;
    ongames: () => void;
  }

  const { opening, isFolded, onstudy, ongames }: Props = $props();

  let isOpen = $state(false);
  let isSaving = $state(false);

  const actions: Action[] = $derived([
    { label: phrase("openings-study"), Icon: Microscope, run: onstudy },
    { label: phrase("openings-find-games"), Icon: Library, run: ongames },
    { label: phrase("openings-print"), Icon: Printer, disabled: isSaving, run: savePage },
  ]);

  async function savePage(): Promise<void> {
    isSaving = true;
    try {
      const name = await commands.savePrintableOpening(opening);
      if (name) notices.show(phrase("openings-page-saved", { file: name }), { isQuiet: true });
    } catch (error) {
      notices.show(phrase("openings-page-not-saved", { cause: explain(error) }));
    }
    isSaving = false;
  }
</script>

{#if !isFolded}
  <div class="ways">
    {#each actions as { label, Icon, disabled, run } (Icon)}
      <button type="button" class="button plain stacked" {disabled} onclick={run}>
        <Icon size={20} />{say(label)}
      </button>
    {/each}
  </div>
{:else}
  <button
    type="button"
    class="button plain"
    aria-label={t("common-more")}
    onclick={() => (isOpen = true)}
  >
    <Ellipsis size={22} />
  </button>
{/if}

{#if isOpen}
  <MenuSheet {actions} onclose={() => (isOpen = false)} />
{/if}

<style>
  .ways {
    display: flex;
    flex: 1 0 100%;
  }

  .ways .button {
    flex: 1;
  }
</style>
