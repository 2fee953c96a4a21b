spreadsheet-added = „{ $name }“ ist neu.
spreadsheet-removed = „{ $name }“ steht nicht in der Tabelle und entfällt.
spreadsheet-cleared = „{ $name }“, { $column }: „{ $was }“ entfällt.
spreadsheet-filled = „{ $name }“, { $column }: „{ $is }“ ist neu.
spreadsheet-edited = „{ $name }“, { $column }: Aus „{ $was }“ wird „{ $is }“.
spreadsheet-reordered = Der Ablauf ändert sich.
spreadsheet-column-id = ID
spreadsheet-column-time = Geplante Zeit
spreadsheet-column-day = Tag im Szenario
spreadsheet-column-story-time = Szenariozeit
spreadsheet-column-phase = Phase
spreadsheet-column-to = Für welche Teams
spreadsheet-column-optional = Optional
spreadsheet-column-title = Titel
spreadsheet-column-speaker = Wer spricht
spreadsheet-column-say = Vorlesen
spreadsheet-column-channel = Kanal
spreadsheet-column-from = Von
spreadsheet-column-addressee = Unterlage: Empfänger
spreadsheet-column-sent = Unterlage: Zeit
spreadsheet-column-subject = Unterlage: Betreff
spreadsheet-column-message = Nachricht
spreadsheet-column-small-print = Unterlage: Kleingedrucktes
spreadsheet-column-questions = Fragen
spreadsheet-column-decision = Entscheidung
spreadsheet-column-options = Optionen
spreadsheet-column-objectives = Ziele
spreadsheet-column-expected = Erwartete Reaktionen
spreadsheet-column-hints = Tipps
spreadsheet-column-replies = Auf Nachfrage
spreadsheet-column-only-if = Nur wenn
spreadsheet-column-note = Notiz für die Übungsleitung
spreadsheet-too-large = Die Datei ist größer als die erlaubten { $size } MB.
spreadsheet-unpacks = Entpackt ist die Arbeitsmappe größer als die erlaubten { $size } MB. Kopieren Sie die Einspielungen in eine neue Mappe.
spreadsheet-too-many-cells = Die Tabelle überschreitet die Grenze von { $rows } Zeilen und { $columns } Spalten. Kopieren Sie die Einspielungen in eine neue Tabelle.
spreadsheet-too-many-injects = Die Tabelle hat mehr als die erlaubten { $count } Einspielungen.
spreadsheet-too-many-sheets = Die Arbeitsmappe hat mehr als die erlaubten { $count } Blätter. Blenden Sie die übrigen aus, oder kopieren Sie die Zellen und fügen Sie sie ein.
spreadsheet-locked = Die Arbeitsmappe ist mit einem Passwort geschützt. Speichern Sie eine Kopie ohne Passwort, oder kopieren Sie die Zellen und fügen Sie sie ein.
spreadsheet-damaged = Die Arbeitsmappe ist beschädigt oder unvollständig. Öffnen Sie sie im zugehörigen Programm und speichern Sie sie neu.
spreadsheet-not-a-sheet = Das ist keine Tabelle. Runsheet liest .xlsx, .xls, .ods, CSV und tabulatorgetrennten Text.
spreadsheet-open-quote = Im Datensatz ab Zeile { $line } wird ein Anführungszeichen nicht geschlossen. Vielleicht ist die Datei unvollständig.
spreadsheet-empty = Die Tabelle ist leer.
spreadsheet-no-header = Keine Zeile benennt die Spalten. Ergänzen Sie über den Einspielungen eine Kopfzeile, etwa Zeit, Titel, Nachricht.
spreadsheet-no-injects = Keine Zeile hat einen Titel, eine Nachricht oder eine Frage. Es gibt also keine Einspielung.
spreadsheet-unsound = Die Übung würde die Prüfung nicht bestehen: { $cause }.
spreadsheet-roles = Es gibt mehr als { $count } Empfänger. Sie gelten deshalb als Funktionen, und jede Einspielung geht an den ganzen Raum.
spreadsheet-teams = Die Teams: { $teams }. Wenn Sie nur einen Tisch einrichten, erhält der Raum die Nachrichten aller Teams.
spreadsheet-noted = Als Notizen für die Übungsleitung übernommen: { $columns }.
spreadsheet-background = Der Text über und unter den Einspielungen wird als Hintergrund für die Übungsleitung übernommen.
spreadsheet-skipped =
    { $count ->
        [one] Eine Zeile enthält keine Einspielung und wurde übersprungen: Zeile { $rows }.
       *[other] { $count } Zeilen enthalten keine Einspielung und wurden übersprungen: Zeilen { $rows }.
    }
spreadsheet-repeated =
    { $count ->
        [one] Die ID in Zeile { $rows } war schon vergeben und wurde durch eine neue ersetzt.
       *[other] Die IDs in den Zeilen { $rows } waren schon vergeben und wurden durch neue ersetzt.
    }
spreadsheet-unlinked = In diesen Zeilen nennt die Bedingung keine frühere Option oder erwartete Reaktion. Sie wird deshalb zur Notiz, und die Einspielung wird immer angeboten: { $rows }.
spreadsheet-decision = Was tun Sie?
spreadsheet-minutes = Zeiten wie T+2 wurden als Minuten gelesen.
spreadsheet-hours = Zeiten wie T+2 wurden als Stunden gelesen.
spreadsheet-story-times = Die Zeiten umfassen mehr als 12 Stunden. Sie gelten deshalb als Szenariozeit, und die Übung hat keinen Zeitplan.
spreadsheet-clock-times = Die Zeiten sind Uhrzeiten. Der Plan zählt ab { $time }.
spreadsheet-unread-times = In diesen Zeilen war die Zeit oder der Tag nicht lesbar und wurde als Notiz übernommen: { $rows }.
spreadsheet-column-letter = Spalte { $letter }
spreadsheet-refused = { $cause } Es wurde nichts geändert.
spreadsheet-unit-minutes = 2 Minuten
spreadsheet-unit-hours = 2 Stunden
spreadsheet-columns = Spalten
spreadsheet-sheet = Tabellenblatt
spreadsheet-unit = Eine Zeit wie T+2 bedeutet
spreadsheet-column-is = Inhalt von „{ $heading }“
spreadsheet-paste-first = Fügen Sie zuerst Zellen ein.
spreadsheet-title = Tabelle importieren
spreadsheet-intro = Aus Ihrer Liste von Einspielungen wird eine Planbesprechung. Bevor etwas gespeichert wird, sehen Sie, wie die Liste eingelesen wurde. Die Datei verlässt dieses Gerät nie.
spreadsheet-file = Eine Datei
spreadsheet-file-how = Wählen Sie eine aus oder ziehen Sie sie auf diese Seite: .xlsx, .xls, .ods, CSV oder tabulatorgetrennter Text, mit einer Einspielung pro Zeile.
spreadsheet-cells = Oder kopierte Zellen
spreadsheet-cells-how = Kopieren Sie die Zeilen samt Überschriften und fügen Sie sie hier ein.
spreadsheet-paste = Zellen aus einer Tabelle
spreadsheet-read = Zellen einlesen
spreadsheet-guessed = Keine Zeile benennt die Spalten, die Zuordnung ist also geraten. Prüfen Sie jede Spalte.
spreadsheet-keep-and-edit = Speichern und bearbeiten
spreadsheet-keep-and-run = Speichern und vorbereiten
spreadsheet-check = Import prüfen
spreadsheet-another = Andere Datei wählen
spreadsheet-remarks = Gut zu wissen
spreadsheet-injects =
    { $count ->
        [one] Eine Einspielung
       *[other] { $count } Einspielungen
    }
spreadsheet-more = Mehr zeigen
spreadsheet-at-minute = In Minute { $minute }
spreadsheet-only-for = Nur für: { $teams }
spreadsheet-they-get = Die Runde erhält
spreadsheet-you-ask = Sie fragen
spreadsheet-for-you = Nur für Sie
spreadsheet-untitled = Importierte Übung
spreadsheet-waiting = Die Übung, die aktualisiert werden soll, ist nicht geladen.
spreadsheet-needs-title = Geben Sie der Übung einen Titel.
spreadsheet-update-copy = Kopie von „{ $title }“ aktualisieren
spreadsheet-update = „{ $title }“ aktualisieren
spreadsheet-new = Neue Übung
spreadsheet-no-change = Keine Einspielung ändert sich.
spreadsheet-changes = Was sich ändert
spreadsheet-keep-as = Speichern als
spreadsheet-export-xlsx = Einspielungen als .xlsx
spreadsheet-export-csv = Einspielungen als CSV
spreadsheet-update-and-run = Aktualisieren und vorbereiten
spreadsheet-not-utf8 = Zeile { $line } ist kein UTF-8-Text, und ihre Zeichen lassen sich nicht sicher erraten. Wählen Sie die Arbeitsmappe selbst, fügen Sie ihre Zellen ein, oder speichern Sie sie als „CSV UTF-8“.
spreadsheet-exercise-title = Titel
