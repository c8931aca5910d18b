<script lang="ts">
  import type { LineView } from "../../backend/commands";
  import { say } from "../../words/say";

  const { line }: { line: LineView } = $props();
</script>

<span class={{ proved: line.isProved }}>{say(line.score)}</span>

<style>
  span {
    flex: none;
    min-width: 3.6em;
    padding: 2px var(--space-2);
    border-radius: 6px;
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 700;
    text-align: center;
  }

  .proved {
    background: var(--accent-wash);
  }
</style>
