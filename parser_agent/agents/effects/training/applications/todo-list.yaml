about: personal to-dos and household lists
screens:
- way: Settings > Look and feel
  visits: Open look and feel // I wanna see the appearance options // Show me where I tweak how the app looks
  switches:
  - label: Hide completed
    key: ui.showDone
    inverted: yes
    on: Hide completed tasks // Once I've done something I don't wanna see it // Only show me what's still left to do
    off: Unhide completed tasks // I like seeing what I've crossed off, so bring those back // Keep finished stuff visible
  - label: Confetti
    note: Celebrate when you finish a task
    key: ui.confetti
    on: Turn on confetti // Throw me a little party when I finish something // I want the celebration animation
    off: No more confetti // The celebration thing is annoying, make it stop // Let me finish tasks without all the sparkles
  - label: New tasks on top
    key: ui.appendToEnd
    inverted: yes
    on: Put new tasks on top // Whatever I just added should show up first // Stop burying fresh to-dos at the bottom
    off: Don't put new tasks on top // Add things to the end instead // Fresh to-dos go at the bottom, please
  - label: Icon badge
    key: ui.badge
    on: Show the icon badge // Put a count of what's left on the app icon // I want that little red number back
    off: Turn off the icon badge // That little red number stresses me out, lose it // No count on the app icon
  choices:
  - label: Theme
    key: ui.theme
    options:
      Daylight: Daylight // the light look
      Midnight: Midnight // dark mode
      Paper: Paper // the sepia one
    goals: Switch the theme to <value> // Gimme <value> // I think I'd like the app better in <value>
    implied:
      Midnight: The screen blinds me in bed, make it dark
  - label: Week starts on
    key: ui.weekStart
    options:
      Saturday: Saturday // Sat
      Sunday: Sunday // Sun
      Monday: Monday // Mon
    goals: Start the week on <value> // Make <value> the first day in the calendar // My week kicks off on <value>
  fields:
  - label: Call me
    key: ui.nickname
    values: Jo // Captain // Mama Bear // Joey B
    goals: Call me <value> // Greet me as <value> // Change my nickname to <value>
  buttons:
  - label: Reset streak
    saves: stats.streak=0
    says: Fresh start
    goals: Reset my streak // Put my days-in-a-row count back to zero // I cheated, so start my streak over
- way: Settings > Nudges
  visits: Go to nudges // Open up the reminder options // Where do I control the pings? Take me there
  switches:
  - label: Morning plan
    key: nudge.morning
    on: Turn on the morning plan // Tell me what's on my plate when I wake up // Start my day with a rundown
    off: Turn off the morning plan // Quit sending the rundown first thing // I don't want my to-dos with breakfast
  - label: Evening recap
    key: nudge.evening
    on: Turn on the evening recap // Tell me at night what I got done // I'd love an end-of-day wrap-up
    off: Turn off the evening recap // Skip the nightly wrap-up // Stop summing up my day at bedtime
  - label: Don't nag about overdue
    key: nudge.overdue
    inverted: yes
    on: Don't nag me about overdue tasks // I know I'm behind, quit reminding me // No more pings about late stuff
    off: Go back to nagging about overdue tasks // Bug me when I miss a deadline // Late stuff keeps slipping by, so ping me about it
  choices:
  - label: Snooze length
    key: nudge.snoozeMins
    options:
      10 minutes: 10 minutes // ten mins
      1 hour: an hour // 60 minutes
      3 hours: 3 hours // three hours
    goals: Set the snooze length to <value> // When I hit snooze, leave me alone for <value> // Snoozed reminders should come back after <value>
    implied:
      10 minutes: Make snoozes as short as they get
  - label: Default due date
    key: nudge.defaultDue
    options:
      Today: today // the same day
      Tomorrow: tomorrow // the next day
      Next week: next week // a week out
    goals: Make the default due date <value> // New tasks should be due <value> unless I say so // If I don't pick a date, assume <value>
  fields:
  - label: Daily goal
    key: nudge.dailyTarget
    values: 3 // 5 // 8 // 12
    goals: Set my daily goal to <value> // I'm aiming for <value> tasks a day // Count it as a good day when I finish <value> things
  - label: Pep talk
    key: nudge.motto
    values: You got this // One thing at a time // Future you says thanks // Just start
    goals: Change the pep talk to <value> // Cheer me on with <value> // My motivational line should be <value>
- way: My tasks
  visits: Open my tasks // What have I got to do? Show me // Pull up my to-dos
  list: tasks
  columns: Task | List | Due
  rows:
    Call the dentist | Health | Tuesday: the dentist call // the to-do about phoning the dentist
    Call the plumber | House | Today: the plumber call // the to-do about phoning the plumber
    Pay water bill | Money | Friday: the water bill // the task for paying the water company
    Pay phone bill | Money | June 1: the phone bill // the cell bill task
    Water the ferns | House | Sunday: the fern watering // the plant chore
    Return library books | Errands | Thursday: the library run // the book return
  asks:
    Due: When's <row> due // What day do I need to get to <row>
    List: Which list is <row> in // Where did I file <row>
  buttons:
  - label: ✔
    hint: checkmark complete done
    saves: done=true
    says: Nice one
    goals: Mark <row> done // Check off <row> // I already took care of <row> // Cross <row> off, I finished it
  - label: Tomorrow
    saves: due=tomorrow
    says: Moved to tomorrow
    goals: Move <row> to tomorrow // I'll deal with <row> tomorrow // Reschedule <row> for the day after today // Ugh, make <row> tomorrow's problem
  - label: Someday
    saves: due=none
    goals: Send <row> to Someday // Take the deadline off <row> // I'll get to <row> eventually, no date // Put <row> on the back burner indefinitely
  - label: 🗑
    hint: trash delete task
    saves: removed
    says: Task deleted
    goals: Delete <row> // Toss <row> in the trash // I never meant to add <row>, get rid of it // Ditch <row> completely
  switches:
  - label: ★
    note: Important
    key: starred
    on: Star <row> // Mark <row> important // Highlight <row>, it's a big deal
    off: Unstar <row> // Turns out <row> isn't that important // Take the star off <row>
  choices:
  - label: Repeat
    key: rrule
    options:
      Daily: daily // every day
      Weekly: weekly // once a week
      Monthly: monthly // every month
      Yearly: yearly // once a year
    goals: Repeat <row> <value> // Have <row> pop back up <value> // I need to do <row> <value>
  fields:
  - label: Note
    key: note
    values: Ask about the price // Do it before noon // Check the drawer first // Sam knows the details
    goals: Add the note <value> to <row> // Stick <value> under <row> // So I don't forget, write <value> on <row>
  forms:
  - open: Add a task
    submit: Save
    says: Got it
    fields:
      Task: Buy stamps // Book a haircut // Clean the gutters // Renew my passport
      When: Saturday // next Wednesday // July 10 // tonight
      Place: downtown // home // the mall // Maple Street
    choices:
      List: House // Errands // Health
    goals: Add a task <Task> // Remind me to <Task>, due <When> // Put <Task> on my <List> list // For <When> I need a new to-do, <Task>, with the place set to <Place> // Under <List>, jot down <Task> for <When>
- way: Lists
  visits: Open my lists // Show me all the lists I've made // Go to the list overview
  list: lists
  columns: List | Open tasks | Shared with
  rows:
    Groceries | 14 | Sam: the everyday Groceries list // my regular grocery list
    Party groceries | 9 | Aunt Bev: the Party groceries list // the food list for the party
    Packing for camping | 22 | Theo: the camping list // my packing list for the campout
    Packing for Denver | 11 | Nobody: the Denver list // my packing list for Denver
    Gift ideas | 6 | Marcy: the Gift ideas list // my list of presents
  asks:
    Open tasks: How many open tasks are in <row> // How much is left on <row>
    Shared with: Who is <row> shared with // Who else can see <row>
  buttons:
  - label: Uncheck all
    saves: items=unchecked
    goals: Uncheck everything in <row> // Reset the checkmarks on <row> so I can reuse it // Mark all of <row> as not done // Untick the whole of <row>
  - label: Clear completed
    saves: doneItems=0
    says: All tidy
    goals: Clear completed items from <row> // Sweep the crossed-off stuff out of <row> // Delete just the finished things in <row> // Tidy <row> so only unfinished items remain
  - label: Archive
    saves: archived=true
    goals: Archive <row> // Put <row> away, I might want it next year // Stash <row> without deleting it // Move <row> into storage
  - label: Delete list
    confirm: Delete this list and everything in it? > Yep, delete
    saves: removed
    goals: Delete <row> // Trash <row> and everything on it // I'm never gonna use <row> again, erase it // Make <row> go away forever
  switches:
  - label: Pinned
    key: pinned
    on: Pin <row> // Keep <row> at the top of the sidebar // I use <row> constantly, stick it up top
    off: Unpin <row> // Let <row> drop back in with the others // No need for <row> to stay up top
  - label: Mute
    key: notify
    inverted: yes
    on: Mute <row> // Stop pinging me when <row> changes // I don't care to hear about <row>
    off: Unmute <row> // Ping me when somebody edits <row> // I want updates from <row> again
  choices:
  - label: Sort
    key: sortBy
    options:
      A to Z: name // alphabetical order
      Due date: due date // deadline
      Date added: date added // when I wrote things down
    goals: Sort <row> by <value> // Arrange <row> according to <value> // Go by <value> for the order in <row>
    implied:
      A to Z: Alphabetize <row>
  fields:
  - label: List name
    key: name
    values: Stuff to grab // Big weekend // Odds and ends // Don't forget
    goals: Rename <row> to <value> // Let's call <row> <value> // A better name for <row> would be <value>
  forms:
  - open: New list
    submit: Make it
    says: List created
    fields:
      Name: Books to read // Garage cleanup // Back to school // Movie night
      Share with: sam@home.example // bev@family.example // theo@home.example // marcy@pals.example
    choices:
      Color: Teal // Coral // Yellow
    goals: Make a new list called <Name> // Start a <Color> list for <Name> // I want a list <Name> that <Share with> can see too // Share a brand new <Color> list with <Share with> and name it <Name>
