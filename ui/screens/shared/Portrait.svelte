<!-- A player's picture, in a rim like a white piece's. It fills the width that it is given. -->
<script lang="ts" module>
  const PORTRAITS = import.meta.glob<string>("./portraits/*.svg", {
    eager: true,
    import: "default",
  });
</script>

<script lang="ts">
  import type { Picture } from "../../backend/commands";

  /** Each turn of it is far from all the earlier ones. */
  const GOLDEN_ANGLE = 137.5;

  /** A `twin` has the picture of so many earlier players, and so gets a colour and a number. */
  const { picture, twin = 0 }: { picture: Picture; twin?: number } = $props();
</script>

<span
  class="portrait"
  data-twin={twin > 0 ? twin + 1 : undefined}
  style:--hue={twin > 0 ? 85 + twin * GOLDEN_ANGLE : undefined}
>
  <img src={PORTRAITS[`./portraits/${picture}.svg`]} alt="" draggable="false">
</span>

<style>
  .portrait {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: linear-gradient(160deg, #fffaf0, #d9c7a0);
    box-shadow: 0 1px 3px rgb(40 25 5 / 35%);
    outline: 1px solid rgb(43 26 16 / 70%);
    outline-offset: -1px;
  }

  img {
    width: 88%;
    aspect-ratio: 1;
    border-radius: 50%;
    outline: 1px solid rgb(43 26 16 / 55%);
  }

  [data-twin] {
    --rim: hsl(var(--hue) 70% 33%);
    position: relative;
    container-type: inline-size;
    background: var(--rim);
  }

  [data-twin] img {
    width: 82%;
  }

  [data-twin]::after {
    content: attr(data-twin);
    position: absolute;
    bottom: -3%;
    left: -3%;
    width: 44cqw;
    border-radius: 50%;
    background: var(--rim);
    box-shadow: 0 0 0 1px #fffaf0;
    color: #fff;
    font-size: 32cqw;
    font-weight: 700;
    line-height: 44cqw;
    text-align: center;
  }
</style>
