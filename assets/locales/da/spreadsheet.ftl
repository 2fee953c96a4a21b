spreadsheet-added = ”{ $name }” tilføjes.
spreadsheet-removed = ”{ $name }” står ikke i arket og fjernes.
spreadsheet-cleared = ”{ $name }”, { $column }: ”{ $was }” fjernes.
spreadsheet-filled = ”{ $name }”, { $column }: ”{ $is }” tilføjes.
spreadsheet-edited = ”{ $name }”, { $column }: ”{ $was }” bliver til ”{ $is }”.
spreadsheet-reordered = Rækkefølgen i drejebogen ændres.
spreadsheet-column-id = ID
spreadsheet-column-time = Planlagt tid
spreadsheet-column-day = Dag i historien
spreadsheet-column-story-time = Tid i historien
spreadsheet-column-phase = Fase
spreadsheet-column-to = Til hvilke hold
spreadsheet-column-optional = Valgfrit
spreadsheet-column-title = Titel
spreadsheet-column-speaker = Hvem siger det
spreadsheet-column-say = Læs højt
spreadsheet-column-channel = Kanal
spreadsheet-column-from = Fra
spreadsheet-column-addressee = Bilagets modtager
spreadsheet-column-sent = Bilagets tidspunkt
spreadsheet-column-subject = Bilagets emne
spreadsheet-column-message = Besked
spreadsheet-column-small-print = Det med småt i bilaget
spreadsheet-column-questions = Spørgsmål
spreadsheet-column-decision = Beslutning
spreadsheet-column-options = Muligheder
spreadsheet-column-objectives = Øvelsesmål
spreadsheet-column-expected = Forventede handlinger
spreadsheet-column-hints = Hints
spreadsheet-column-replies = Hvis de spørger
spreadsheet-column-only-if = Kun hvis
spreadsheet-column-note = Note til øvelseslederen
spreadsheet-too-large = Filen fylder mere end de tilladte { $size } MB.
spreadsheet-unpacks = Udpakket fylder regnearket mere end de tilladte { $size } MB. Kopiér indspillene til et nyt.
spreadsheet-too-many-cells = Arket overskrider grænsen på { $rows } rækker og { $columns } kolonner. Kopiér indspillene til et nyt.
spreadsheet-too-many-injects = Arket har flere end de tilladte { $count } indspil.
spreadsheet-too-many-sheets = Regnearket har flere end de tilladte { $count } ark. Skjul dem, du ikke skal bruge, eller kopiér cellerne, og indsæt dem.
spreadsheet-locked = Regnearket er låst med en adgangskode. Gem en kopi uden kode, eller kopiér cellerne, og indsæt dem.
spreadsheet-damaged = Regnearket er beskadiget eller ufuldstændigt. Åbn det i det program, det er lavet i, og gem det igen.
spreadsheet-not-a-sheet = Det er ikke et regneark. Runsheet læser .xlsx, .xls, .ods, CSV og tabulatorsepareret tekst.
spreadsheet-open-quote = Et anførselstegn i rækken på linje { $line } bliver aldrig lukket, så filen er måske ufuldstændig.
spreadsheet-empty = Regnearket er tomt.
spreadsheet-no-header = Der er ingen række med kolonnenavne. Tilføj en over indspillene, for eksempel Tid, Titel, Besked.
spreadsheet-no-injects = Ingen række har en titel, en besked eller et spørgsmål, så der er ingen indspil.
spreadsheet-unsound = Øvelsen ville ikke bestå tjekket: { $cause }.
spreadsheet-roles = Der er over { $count } modtagere, så de læses som stillinger, og alle indspil går til hele lokalet.
spreadsheet-teams = Holdene er { $teams }. Vælger du ét bord i opsætningen, får hele lokalet alle holdenes nyheder.
spreadsheet-noted = Gemt som noter til øvelseslederen: { $columns }.
spreadsheet-background = Teksten over og under indspillene er gemt som baggrund til øvelseslederen.
spreadsheet-skipped =
    { $count ->
        [one] Én række har intet indspil og blev sprunget over: række { $rows }.
       *[other] { $count } rækker har intet indspil og blev sprunget over: række { $rows }.
    }
spreadsheet-repeated =
    { $count ->
        [one] Række { $rows } gentager et ID og har fået et nyt.
       *[other] Rækkerne { $rows } gentager et ID og har fået nye.
    }
spreadsheet-unlinked = Betingelserne i disse rækker peger ikke på en tidligere mulighed eller forventet handling. De er derfor gemt som noter, og indspillene foreslås altid: { $rows }.
spreadsheet-decision = Hvad gør I?
spreadsheet-minutes = Tider som T+2 er læst som minutter.
spreadsheet-hours = Tider som T+2 er læst som timer.
spreadsheet-story-times = Tiderne spænder over mere end 12 timer, så de læses som historiens tid, og øvelsen får ingen tidsplan.
spreadsheet-clock-times = Tiderne er klokkeslæt, og planen regnes fra kl. { $time }.
spreadsheet-unread-times = Disse rækker har en tid eller dag, der ikke kunne læses og derfor er gemt som note: { $rows }.
spreadsheet-column-letter = Kolonne { $letter }
spreadsheet-refused = { $cause } Intet er ændret.
spreadsheet-unit-minutes = 2 minutter
spreadsheet-unit-hours = 2 timer
spreadsheet-columns = Kolonner
spreadsheet-sheet = Ark
spreadsheet-unit = En tid som T+2 betyder
spreadsheet-column-is = Hvad ”{ $heading }” indeholder
spreadsheet-paste-first = Indsæt nogle celler først.
spreadsheet-title = Importér et regneark
spreadsheet-intro = Din liste over indspil bliver til en dilemmaøvelse. Du ser, hvordan den er læst, før noget gemmes, og filen forlader aldrig denne enhed.
spreadsheet-file = En fil
spreadsheet-file-how = Vælg en fil, eller træk den ind på siden: .xlsx, .xls, .ods, CSV eller tabulatorsepareret tekst med ét indspil pr. række.
spreadsheet-cells = Eller kopierede celler
spreadsheet-cells-how = Kopiér rækkerne med overskrifterne, og indsæt dem her.
spreadsheet-paste = Celler fra et ark
spreadsheet-read = Læs cellerne
spreadsheet-guessed = Der er ingen række med kolonnenavne, så Runsheet har gættet, hvad kolonnerne indeholder. Tjek dem alle.
spreadsheet-keep-and-edit = Gem og rediger
spreadsheet-keep-and-run = Gem og sæt op
spreadsheet-check = Tjek, hvordan arket er læst
spreadsheet-another = Vælg en anden fil
spreadsheet-remarks = Godt at vide
spreadsheet-injects =
    { $count ->
        [one] Ét indspil
       *[other] { $count } indspil
    }
spreadsheet-more = Vis flere
spreadsheet-at-minute = I minut { $minute }
spreadsheet-only-for = Kun til { $teams }
spreadsheet-they-get = De får
spreadsheet-you-ask = Du spørger
spreadsheet-for-you = Kun til dig
spreadsheet-untitled = Importeret øvelse
spreadsheet-waiting = Den øvelse, der skal opdateres, er ikke indlæst.
spreadsheet-needs-title = Giv øvelsen en titel.
spreadsheet-update-copy = Opdater en kopi af ”{ $title }”
spreadsheet-update = Opdater ”{ $title }”
spreadsheet-new = En ny øvelse
spreadsheet-no-change = Ingen indspil ændres.
spreadsheet-changes = Det bliver ændret
spreadsheet-keep-as = Gem som
spreadsheet-export-xlsx = Indspil som .xlsx
spreadsheet-export-csv = Indspil som CSV
spreadsheet-update-and-run = Opdater og sæt op
spreadsheet-not-utf8 = Linje { $line } er ikke UTF-8-tekst, så nogle bogstaver kan blive læst forkert. Vælg selve regnearket, indsæt cellerne, eller gem det som ”CSV UTF-8”.
spreadsheet-exercise-title = Titel
