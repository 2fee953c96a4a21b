## Importing and exporting a spreadsheet of injects.

spreadsheet-added = “{ $name }” is new.
spreadsheet-removed = “{ $name }” is not in the sheet, and goes.
spreadsheet-cleared = “{ $name }”, { $column }: “{ $was }” goes.
spreadsheet-filled = “{ $name }”, { $column }: “{ $is }” is new.
spreadsheet-edited = “{ $name }”, { $column }: “{ $was }” becomes “{ $is }”.
spreadsheet-reordered = The running order changes.
spreadsheet-column-id = ID
spreadsheet-column-time = Planned time
spreadsheet-column-day = Day in the story
spreadsheet-column-story-time = Time in the story
spreadsheet-column-phase = Phase
spreadsheet-column-to = For which teams
spreadsheet-column-optional = Optional
spreadsheet-column-title = Title
spreadsheet-column-speaker = Who says it
spreadsheet-column-say = Read aloud
spreadsheet-column-channel = Channel
spreadsheet-column-from = From
spreadsheet-column-addressee = Handout's addressee
spreadsheet-column-sent = Handout's time
spreadsheet-column-subject = Handout's subject
spreadsheet-column-message = Message
spreadsheet-column-small-print = Handout's small print
spreadsheet-column-questions = Questions
spreadsheet-column-decision = Decision
spreadsheet-column-options = Options
spreadsheet-column-objectives = Objectives
spreadsheet-column-expected = Expected actions
spreadsheet-column-hints = Hints
spreadsheet-column-replies = If they ask
spreadsheet-column-only-if = Only if
spreadsheet-column-note = Note for the IM
spreadsheet-too-large = The file is larger than the limit of { $size } MB.
spreadsheet-unpacks = The workbook unpacks to more than the limit of { $size } MB. Copy the injects to a new one.
spreadsheet-too-many-cells = The sheet is past the limit of { $rows } rows and { $columns } columns. Copy the injects to a new one.
spreadsheet-too-many-injects = The sheet has more than the limit of { $count } injects.
spreadsheet-too-many-sheets = The workbook has more than the limit of { $count } sheets. Hide those that you do not need, or copy the cells and paste them.
spreadsheet-locked = The workbook is locked with a password. Save a copy without one, or copy its cells and paste them.
spreadsheet-damaged = The workbook is damaged or cut short. Open it in its own program, and save it again.
spreadsheet-not-a-sheet = This is no spreadsheet. Runsheet reads .xlsx, .xls, .ods, CSV and tab-separated text.
spreadsheet-open-quote = A quote in the row at line { $line } is never closed, so the file may be cut short.
spreadsheet-empty = The spreadsheet is empty.
spreadsheet-no-header = No row names the columns. Add one above the injects, such as Time, Title, Message.
spreadsheet-no-injects = No row has a title, a message or a question, so there is no inject.
spreadsheet-unsound = The exercise would not pass the check: { $cause }.
spreadsheet-roles = There are more than { $count } addressees, so they are taken as job titles, and every inject goes to the whole room.
spreadsheet-teams = The teams are { $teams }. With one table at set-up, the room gets all of their news.
spreadsheet-noted = Kept as notes for the IM: { $columns }.
spreadsheet-background = The words above and below the injects are kept as background for the IM.
spreadsheet-skipped =
    { $count ->
        [one] One row holds no inject, and was skipped: row { $rows }.
       *[other] { $count } rows hold no inject, and were skipped: rows { $rows }.
    }
spreadsheet-repeated =
    { $count ->
        [one] Row { $rows } repeats an ID, and was given a new one.
       *[other] Rows { $rows } repeat an ID, and were given new ones.
    }
spreadsheet-unlinked = These rows' conditions name no earlier option or expected action, so each is a note, and its inject is always offered: { $rows }.
spreadsheet-decision = What do you do?
spreadsheet-minutes = Times such as T+2 were read as minutes.
spreadsheet-hours = Times such as T+2 were read as hours.
spreadsheet-story-times = The times span more than 12 hours, so they are the story's, and the session has no planned pace.
spreadsheet-clock-times = The times are times of day, and the plan counts from { $time }.
spreadsheet-unread-times = These rows have a time or a day that could not be read, which is kept as a note: { $rows }.
spreadsheet-column-letter = Column { $letter }
spreadsheet-refused = { $cause } Nothing has changed.
spreadsheet-unit-minutes = 2 minutes
spreadsheet-unit-hours = 2 hours
spreadsheet-columns = Columns
spreadsheet-sheet = Sheet
spreadsheet-unit = A time such as T+2 means
spreadsheet-column-is = What “{ $heading }” holds
spreadsheet-paste-first = Paste some cells first.
spreadsheet-title = Import a spreadsheet
spreadsheet-intro = Your list of injects becomes a Discussion Exercise. You see how it was read before anything is kept, and the file never leaves this device.
spreadsheet-file = A file
spreadsheet-file-how = Pick one, or drop it on this page: .xlsx, .xls, .ods, CSV or tab-separated text, with an inject to a row.
spreadsheet-cells = Or copied cells
spreadsheet-cells-how = Copy the rows with their headings, and paste them here.
spreadsheet-paste = Cells from a sheet
spreadsheet-read = Read the cells
spreadsheet-guessed = No row names the columns, so these are guesses. Check each one.
spreadsheet-keep-and-edit = Keep and edit
spreadsheet-keep-and-run = Keep and set up
spreadsheet-check = Check how it was read
spreadsheet-another = Pick another file
spreadsheet-remarks = Worth knowing
spreadsheet-injects =
    { $count ->
        [one] One inject
       *[other] { $count } injects
    }
spreadsheet-more = Show more
spreadsheet-at-minute = At minute { $minute }
spreadsheet-only-for = For { $teams } only
spreadsheet-they-get = They get
spreadsheet-you-ask = You ask
spreadsheet-for-you = For you alone
spreadsheet-untitled = Imported exercise
spreadsheet-waiting = The exercise to update has not loaded.
spreadsheet-needs-title = Give the exercise a title.
spreadsheet-update-copy = Update a copy of “{ $title }”
spreadsheet-update = Update “{ $title }”
spreadsheet-new = A new exercise
spreadsheet-no-change = No inject changes.
spreadsheet-changes = What will change
spreadsheet-keep-as = Keep it as
spreadsheet-export-xlsx = Injects as .xlsx
spreadsheet-export-csv = Injects as CSV
spreadsheet-update-and-run = Update and set up
spreadsheet-not-utf8 = Line { $line } is not UTF-8 text, and a guess at its letters could be wrong. Pick the workbook itself, paste its cells, or save it as “CSV UTF-8”.
spreadsheet-exercise-title = Title
