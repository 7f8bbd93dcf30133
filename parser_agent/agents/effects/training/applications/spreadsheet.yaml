about: an online spreadsheet holding a company's budget workbook
screens:
- way: File > Calculation
  visits: Open calculation options // Get me to the formula engine settings
  switches:
  - label: Auto recalc
    key: calc.manual
    inverted: yes
    on: Enable auto recalc // Formulas should update as soon as I type // Get out of manual calculation mode
    off: Disable auto recalc // Every edit lags, so only calculate when I ask // Go to manual calculation
  - label: Iterative calc
    note: Resolve circular references by repetition
    key: calc.iter
    on: Turn on iterative calc // Allow circular references // My interest model loops on purpose, so let it converge
    off: Iterative calc off // Treat circular references as errors // Quit trying to solve formula loops
  - label: Suppress error flags
    key: calc.show_err_flags
    inverted: yes
    on: Suppress error flags // Lose the little warning triangles // Don't mark suspect formulas
    off: Stop suppressing error flags // Point out cells with suspect formulas // Warning triangles back on, please
  choices:
  - label: Locale
    key: calc.locale
    options:
      United States: United States // US
      Germany: Germany // German
      Japan: Japan // Japanese
    goals: Set locale to <value> // Use <value> conventions for dates and numbers // Regional format should be <value>
  - label: Default decimals
    key: calc.dp
    options:
      0 places: 0 places // zero digits
      2 places: 2 places // two digits
      4 places: 4 places // four digits
    goals: Default decimals to <value> // Show <value> after the point // Round displayed figures to <value>
    implied:
      0 places: Display whole numbers by default
  fields:
  - label: Max iterations
    key: calc.max_iter
    values: 50 // 100 // 250 // 1000
    goals: Set max iterations to <value> // Give up on loops after <value> passes // Cap circular calculation at <value> rounds
  buttons:
  - label: Recalc now
    saves: calc.last_run=now
    says: Workbook recalculated
    goals: Recalc now // Totals look stale, so recompute them once // Run every formula right away
- way: View > Display
  visits: Open display options // Show the settings for how the grid looks
  switches:
  - label: Gridlines
    key: view.grid
    on: Show gridlines on screen // I can't tell cells apart while editing, so draw the lines // Put the grid back on my display
    off: Hide gridlines on screen // Give me a plain white canvas to work on // No lines between cells while I edit
  - label: Print gridlines
    key: print.grid
    on: Print gridlines // Hard copies need the cell lines // Include the grid on paper
    off: Don't print gridlines // Keep the grid off paper // Printouts should have no cell lines
  - label: Hide zeros
    key: view.hide_zero
    on: Hide zeros // Leave a cell blank when it comes to nothing // All those 0s are clutter, so blank them
    off: Unhide zeros // Display 0 instead of an empty cell // I need to see nil values
  - label: Formula bar
    key: view.fx_bar
    on: Show the formula bar // Bring back the fx strip // I want the box up top that shows a cell's formula
    off: Hide the formula bar // Ditch the fx strip // Don't need the formula box above the grid
  choices:
  - label: Negatives
    key: view.neg_style
    options:
      Minus sign: a minus sign // a leading dash
      Parentheses: parentheses // brackets
      Red: red text // red ink
    goals: Show negatives with <value> // Mark losses using <value> // Anything under zero gets <value>
  - label: Enter moves
    key: view.enter_dir
    options:
      Down: down // to the next row
      Right: right // to the next column
      Up: up // to the previous row
    goals: Make Enter move <value> // After I hit Return, jump <value> // Cursor should go <value> once a cell is entered
  fields:
  - label: Workbook title
    key: wb.title
    values: FY26 Plan // Operating budget // Board model // Forecast v7
    goals: Workbook title should be <value> // Rename the whole file <value> // Call this spreadsheet <value>
  - label: Print footer
    key: print.footer
    values: Unaudited // Internal use only // Prepared by Finance // Draft figures
    goals: Set print footer to <value> // Put <value> at the bottom of printouts // Every printed page should end with <value>
- way: Sheets
  visits: Open the sheet manager // List the tabs in this workbook
  list: sheets
  columns: Sheet | Rows | Last editor
  rows:
    Q1 Budget | 240 | Wendell: Q1 Budget // the first-quarter budget tab
    Q1 Actuals | 1,906 | Rosa: Q1 Actuals // the tab with real first-quarter numbers
    Q2 Budget | 255 | Wendell: Q2 Budget // the second-quarter budget sheet
    Payroll | 88 | Anika: the Payroll sheet // the salaries tab
    Scratch | 17 | Devon: the Scratch sheet // the rough-work tab
  asks:
    Rows: How many rows in <row> // Row count for <row>, please
    Last editor: Who last edited <row> // Who touched <row> most recently
  buttons:
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Copy <row> // Need a twin of <row> for a what-if // Clone <row> into another tab
  - label: Clear
    confirm: Clear every cell? The sheet itself stays. > Clear cells
    saves: cells=empty
    goals: Clear <row> // Empty <row> but keep the tab // Blank every cell in <row> // Wipe the contents of <row>, not the sheet itself
  - label: Delete
    confirm: Delete this sheet? References to it will break. > Delete sheet
    saves: removed
    goals: Delete <row> // Drop <row> from the workbook // Axe <row>, tab and all // <row> is dead weight, so remove it
  - label: Move to front
    saves: position=first
    goals: Move <row> to front // Make <row> the leftmost tab // <row> goes first // Put <row> ahead of the other sheets
  switches:
  - label: Protect
    key: protected
    on: Protect <row> // Lock <row> against edits // No one gets to change <row>
    off: Unprotect <row> // Make <row> editable // I need to type in <row>, so unlock it
  - label: Hidden
    key: visible
    inverted: yes
    on: Hide <row> // Tuck <row> out of sight // <row> shouldn't show in the tab bar
    off: Unhide <row> // Reveal <row> // Get <row> showing in the tab bar again
  choices:
  - label: Tab color
    key: tab_color
    options:
      Green: green
      Orange: orange
      Purple: purple // violet
      Gray: gray // grey
    goals: Set tab color of <row> to <value> // Make <row> <value> // Color-code <row> in <value>
  fields:
  - label: Name
    key: sheet_name
    values: Summary // Old numbers // Inputs // Do not use
    goals: Rename <row> to <value> // Label <row> as <value> // New name for <row> is <value>
  forms:
  - open: Add sheet
    submit: Add
    says: Sheet added
    fields:
      Sheet name: Q3 Budget // Capex // Headcount // Vendors
      Starting rows: 100 // 500 // 60 // 2000
    choices:
      Template: Blank // Ledger // Calendar
    goals: Add a sheet named <Sheet name> // New tab <Sheet name>, <Starting rows> rows // From the <Template> template, make a sheet called <Sheet name> // I need a <Starting rows> row tab named <Sheet name> based on <Template>
- way: Data > Imports
  visits: Go to data imports // Show the outside sources feeding this workbook
  list: imports
  columns: Source | Destination | Last pull
  rows:
    Bank feed, checking | Cash!A1 | 6 min ago: the checking feed // the checking account import
    Bank feed, savings | Cash!K1 | 2 hours ago: the savings feed // the savings account import
    FX rates | Rates!A2 | Yesterday: the FX rates import // the currency feed
    Web orders | Sales!A1 | 20 min ago: the web orders import // the online sales feed
    Store orders | Sales!M1 | Sunday: the store orders import // the in-store sales feed
  asks:
    Destination: What's the destination of <row> // Which cell does <row> land in
    Last pull: When was the last pull of <row> // How fresh is <row>
  buttons:
  - label: ↻
    hint: refresh reload icon
    saves: pulled_at=now
    says: Data refreshed
    goals: Refresh <row> // Pull the latest from <row> // <row> is behind, so fetch it now // Rerun <row> once
  - label: Convert to values
    saves: mode=static
    goals: Convert <row> to values // Turn <row> into static numbers // Hardcode the results of <row> // Flatten <row> to plain cells
  - label: Test
    saves: tested_at=now
    says: Connection OK
    goals: Test <row> // Check that <row> still connects // Run a connection check on <row> // See if <row> is reachable
  - label: Remove
    saves: removed
    goals: Remove <row> // Delete <row> // Done with <row>, so toss it // Take <row> off the list
  switches:
  - label: First row is header
    key: has_header
    on: Treat the first row of <row> as a header // <row> starts with column names, so mark that // Use line one of <row> for headings
    off: Uncheck first row is header for <row> // <row> has no column names, so read line one as data // Stop taking headings from <row>
  choices:
  - label: Schedule
    key: cron
    options:
      Hourly: hourly // every hour
      Nightly: nightly // each night
      Weekly: weekly // every week
    goals: Schedule <row> <value> // <row> should update <value> // Poll <row> <value>
  fields:
  - label: Filter
    key: where_clause
    values: amount > 0 // year = 2025 // region = West // status = paid
    goals: Filter <row> by <value> // Only bring in records from <row> where <value> // Apply the condition <value> to <row>
  forms:
  - open: New import
    submit: Connect
    says: Import connected
    fields:
      Source name: Card statements // Ad spend // Timesheets // Inventory
      File: cards.csv // export_may.csv // hours.tsv // stock.txt
      Target cell: Raw!A1 // Data!B2 // Costs!D5 // Staging!A3
    choices:
      Delimiter: Comma // Tab // Semicolon
    goals: Import <File> as <Source name> // Load <File> into <Target cell> // New source <Source name> from <File>, delimiter <Delimiter> // At <Target cell>, hook up <File> and call it <Source name>
