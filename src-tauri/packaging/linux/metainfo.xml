<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.checkersmaster.checkers</id>
  <name>Checkers Master</name>
  <summary>Play, learn and study checkers</summary>
  <summary xml:lang="es">Juega, aprende y estudia las damas inglesas</summary>
  <summary xml:lang="fr">Joue aux dames anglaises, apprends et étudie</summary>
  <summary xml:lang="it">Gioca, impara e studia la dama inglese</summary>
  <developer_name>The Checkers Master contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      English draughts, also called American checkers, against the computer or a friend. It works
      offline, with no account and no adverts.
    </p>
    <p xml:lang="es">
      Damas inglesas, también llamadas americanas, contra la máquina o un amigo. Funciona sin
      conexión, sin cuenta y sin anuncios.
    </p>
    <p xml:lang="fr">
      Les dames anglaises, aussi appelées checkers, contre l’ordinateur ou un ami. Tout marche hors
      ligne, sans compte et sans publicité.
    </p>
    <p xml:lang="it">
      La dama inglese, detta anche checkers, contro il computer o un amico. Funziona offline, senza
      account e senza pubblicità.
    </p>
    <ul>
      <li>Ten opponents, from one that a child can beat to full strength</li>
      <li xml:lang="es">Diez rivales, desde uno al que puede ganar un niño hasta el más fuerte</li>
      <li xml:lang="fr">Dix adversaires, de celui qu’un enfant peut battre au plus fort</li>
      <li xml:lang="it">Dieci avversari, da uno che un bambino può battere al più forte</li>
      <li>A coach that explains each mistake in plain words</li>
      <li xml:lang="es">Un entrenador que explica cada error con palabras sencillas</li>
      <li xml:lang="fr">Un coach qui explique chaque erreur avec des mots simples</li>
      <li xml:lang="it">Un coach che spiega ogni errore con parole semplici</li>
      <li>A course, endgame drills and over 8,000 puzzles</li>
      <li xml:lang="es">Un curso, prácticas de finales y más de 8000 retos</li>
      <li xml:lang="fr">Un cours, des finales pour s’entraîner et plus de 8 000 défis</li>
      <li xml:lang="it">Un corso, prove sui finali e più di 8000 quiz</li>
      <li>A library and an analysis board for PDN files</li>
      <li xml:lang="es">Una biblioteca y un tablero de análisis para archivos PDN</li>
      <li xml:lang="fr">Une bibliothèque et un damier d’analyse pour les fichiers PDN</li>
      <li xml:lang="it">Un archivio e una damiera di analisi per i file PDN</li>
    </ul>
  </description>
  <launchable type="desktop-id">checkers-master.desktop</launchable>
  <provides>
    <binary>checkers-master</binary>
    <binary>checkers</binary>
    <mediatype>application/x-draughts-pdn</mediatype>
    <mediatype>application/x-checkers-backup</mediatype>
    <mediatype>application/x-checkers-move</mediatype>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>it</lang>
  </languages>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
