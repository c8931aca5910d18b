<resources>
    <!-- Behind the system's bars. It is the page's colour in ui/styles/tokens.css. -->
    <color name="page">#EFE8DA</color>
</resources>
