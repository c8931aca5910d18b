<script lang="ts">
  import icon from "../../../src-tauri/icons/icon.svg";
  import { commands } from "../../backend/commands";
  import LinkList from "../../controls/LinkList.svelte";
  import Page from "../../controls/Page.svelte";
  import Sheet from "../../controls/Sheet.svelte";
  import { scrollsByKeyboard } from "../../controls/scroll";

  /** Joins the lines of each paragraph, which would break raggedly on a phone. */
  const flowing = (file: { default: string }): string =>
    file.default.replace(/(\S)\n *(?=\S)/g, "$1 ");

  const TEXTS = [
    { title: "MIT licence", load: () => import("../../../LICENSE-MIT?raw").then(flowing) },
    {
      title: "Apache licence 2.0",
      load: () => import("../../../LICENSE-APACHE?raw").then(flowing),
    },
    {
      title: "Third-party notices",
      detail: "The libraries, typeface and icons that the app is built with",
      load: () =>
        import("../../../src-tauri/packaging/THIRD-PARTY-NOTICES.txt?raw").then(
          (file) => file.default,
        ),
    },
  ];

  const { onback }: { onback: () => void } = $props();

  let shown: (typeof TEXTS)[number] | undefined = $state.raw();
</script>

<Page title="About" {onback}>
  {#await commands.about() then { version, dataFolder }}
    <section class="card" aria-label="The app">
      <header>
        <img src={icon} alt="" width="72" height="72">
        <div>
          <h2>Checkers Master</h2>
          <p class="muted">Version {version}</p>
        </div>
      </header>
      <p>
        English draughts, also called American checkers. It works offline, has no account and no
        adverts, and sends nothing anywhere.
      </p>
      <p>It is free software, under the MIT or the Apache licence, as you choose.</p>
      <p class="muted">Your games are kept in <span class="path">{dataFolder}</span>.</p>
    </section>
    <LinkList
      title="Licences"
      links={TEXTS.map((text) => ({ ...text, open: () => (shown = text) }))}
    />
  {/await}
</Page>

{#if shown}
  <Sheet title={shown.title} tall onclose={() => (shown = undefined)}>
    {#await shown.load() then text}
      <pre class="path" {@attach scrollsByKeyboard}>{text}</pre>
    {/await}
  </Sheet>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-large);
  }

  pre {
    font: inherit;
    font-size: var(--text-small);
    white-space: pre-line;
  }
</style>
