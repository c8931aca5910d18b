<script lang="ts" module>
  let lastOpener: Element | null = null;
</script>

<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { onMount, type Snippet } from "svelte";
  import { t } from "../words/say";
  import { getOnBack } from "./back-context";
  import { openSheets } from "./open-sheets";

  interface Props {
    title: string;
    /** Keeps its full height, for content that changes length as one types. */
    tall?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Buttons that stay in sight when the content scrolls. */
    footer?: Snippet;
  }

  const { title, tall = false, onclose, children, footer }: Props = $props();
  const id = $props.id();

  const onBack = getOnBack();
  $effect(() => onBack(() => onclose()));

  onMount(() => {
    openSheets.add(id);
    return () => openSheets.delete(id);
  });

  function open(dialog: HTMLDialogElement): () => void {
    // One sheet may take another's place, and must then hand the focus to the same opener.
    if (document.activeElement !== document.body) lastOpener = document.activeElement;
    const opener = lastOpener;
    dialog.showModal();
    dialog.focus();
    // Only the backdrop is the dialog itself. A drag that ends there is no click on it.
    let pressedBackdrop = false;
    dialog.addEventListener("pointerdown", (event) => (pressedBackdrop = event.target === dialog));
    dialog.addEventListener("click", (event) => {
      if (pressedBackdrop && event.target === dialog) onclose();
    });
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog class={["card", { tall }]} tabindex="-1" aria-labelledby={id} {onclose} {@attach open}>
  <div class="heading">
    <h2 {id}>{title}</h2>
    <button type="button" class="button plain" aria-label={t("common-close")} onclick={onclose}>
      <X size={22} />
    </button>
  </div>
  <div class="content hints-at-more" data-scroll="sheet">{@render children()}</div>
  {#if footer}
    <div class="footer">{@render footer()}</div>
  {/if}
</dialog>

<style>
  dialog {
    /* What a phone's system keeps for itself below the sheet. */
    --below: env(safe-area-inset-bottom);
    inset: env(safe-area-inset-top) env(safe-area-inset-right) var(--below)
      env(safe-area-inset-left);
    display: flex;
    flex-direction: column;
    width: min(100%, 32rem);
    max-width: calc(100% - env(safe-area-inset-left) - env(safe-area-inset-right));
    max-height: calc(100% - var(--space-4) - env(safe-area-inset-top) - var(--below));
    margin: auto;
    padding: 0;
    overflow: hidden;
    outline: none;
    box-shadow: var(--shadow-high);
    color: inherit;
    animation: rise var(--quick) ease-out;
  }

  .tall {
    height: 44rem;
  }

  dialog::backdrop {
    /* Older web views give a backdrop no custom properties. */
    background: var(--scrim, rgb(0 0 0 / 50%));
  }

  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  h2 {
    font-size: min(var(--text-large), 9vw);
    overflow-wrap: anywhere;
  }

  .content {
    display: grid;
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
  }

  .footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
    font-size: min(1rem, 6.5vw);
  }

  /* Equal, unless a word needs more. */
  .footer > :global(*) {
    flex: 1;
    min-width: min-content;
    padding-block: var(--space-1);
    line-height: 1.15;
  }

  @media (max-width: 560px) {
    dialog {
      --below: 0px;
      width: 100%;
      margin-bottom: 0;
      padding-bottom: env(safe-area-inset-bottom);
      border-width: 1px 0 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
  }

  /* A phone on its side has width to spare and no height. */
  @media (max-height: 480px) and (min-width: 800px) {
    dialog:has(:global(fieldset)) {
      width: calc(100% - 2 * var(--space-4));

      .content {
        grid-template-columns: auto minmax(0, 470px);
        gap: var(--space-3) var(--space-5);
        align-items: start;
      }
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(var(--space-4));
    }
  }
</style>
