<!-- The four buttons, and keys, that step through a game. Without room, the outer two are keys only. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import type { Step } from "../backend/commands";
  import { t } from "../words/say";
  import { isScreenKey } from "./keys";
  import { screen } from "./screen";

  interface Props {
    atStart: boolean;
    atEnd: boolean;
    onstep: (step: Step) => void;
  }

  const { atStart, atEnd, onstep }: Props = $props();

  const steps = $derived([
    {
      step: "first",
      label: t("board-step-first"),
      key: "Home",
      Icon: ChevronFirst,
      disabled: atStart,
    },
    {
      step: "previous",
      label: t("board-step-previous"),
      key: "ArrowLeft",
      Icon: ChevronLeft,
      disabled: atStart,
    },
    {
      step: "next",
      label: t("board-step-next"),
      key: "ArrowRight",
      Icon: ChevronRight,
      disabled: atEnd,
    },
    { step: "last", label: t("board-step-last"), key: "End", Icon: ChevronLast, disabled: atEnd },
  ] as const);

  function onkeydown(event: KeyboardEvent): void {
    const pressed = steps.find(({ key }) => key === event.key);
    if (!pressed || !isScreenKey(event)) return;
    event.preventDefault();
    if (!pressed.disabled) onstep(pressed.step);
  }
</script>

<svelte:window {onkeydown} />

{#each screen.roomy.current ? steps : steps.slice(1, 3) as { step, label, Icon, disabled } (step)}
  <button
    type="button"
    class="button plain"
    data-step={step}
    data-repeats
    aria-label={label}
    {disabled}
    onclick={() => onstep(step)}
  >
    <Icon size={22} />
  </button>
{/each}

<style>
  button {
    flex: 1;
    outline-offset: -4px;
  }
</style>
