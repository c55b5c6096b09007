export function Credits() {
  return (
    <footer class="credits">
      Unofficial fan content, not approved or endorsed by Wizards of the Coast, who own Magic: The
      Gathering and its symbols. Pictures from <a href="https://game-icons.net">game-icons.net</a>,
      by Lorc, Delapouite and others (
      <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>), recoloured. Symbols
      from Andrew Gioia's <a href="https://mana.andrewgioia.com">Mana</a>, and type set in Cinzel
      and Alegreya Sans (all SIL OFL 1.1).
    </footer>
  );
}
