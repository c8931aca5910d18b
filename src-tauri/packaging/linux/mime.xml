<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Checkers games</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-checkers-backup">
    <comment>Checkers Master backup</comment>
    <glob pattern="*.checkers-backup"/>
  </mime-type>
  <mime-type type="application/x-checkers-move">
    <comment>Checkers move from a friend</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.checkers-move"/>
  </mime-type>
</mime-info>
