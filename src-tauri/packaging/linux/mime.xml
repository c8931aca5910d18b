<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Checkers games</comment>
    <comment xml:lang="es">Partidas de damas</comment>
    <comment xml:lang="fr">Parties de dames</comment>
    <comment xml:lang="it">Partite di dama</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-checkers-backup">
    <comment>Checkers Master backup</comment>
    <comment xml:lang="es">Copia de seguridad de Checkers Master</comment>
    <comment xml:lang="fr">Sauvegarde de Checkers Master</comment>
    <comment xml:lang="it">Backup di Checkers Master</comment>
    <glob pattern="*.checkers-backup"/>
  </mime-type>
  <mime-type type="application/x-checkers-move">
    <comment>Checkers move from a friend</comment>
    <comment xml:lang="es">Jugada de damas de un amigo</comment>
    <comment xml:lang="fr">Coup d’un ami aux dames</comment>
    <comment xml:lang="it">Mossa di dama di un amico</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.checkers-move"/>
  </mime-type>
</mime-info>
