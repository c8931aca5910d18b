<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.checkersmaster.checkers</id>
  <name>Checkers Master</name>
  <summary>Play, learn and study checkers</summary>
  <developer_name>The Checkers Master contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      English draughts, also called American checkers, against the computer or a friend. It works
      offline, with no account and no adverts.
    </p>
    <ul>
      <li>Ten opponents, from one that a child can beat to full strength</li>
      <li>A coach that explains each mistake in plain words</li>
      <li>A course, endgame drills and over 8,000 puzzles</li>
      <li>A library and an analysis board for PDN files</li>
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
